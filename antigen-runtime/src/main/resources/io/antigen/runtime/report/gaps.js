// The first view: what slipped through, and what to type.
const escapesOf = rule => rule.faults.filter(fault => fault.verdict === 'escaped');
const some = all => all.slice(0, 3).join(', ') + (all.length > 3 ? ` and ${all.length - 3} more` : '');
const isNew = rule => escapesOf(rule).some(fault => !fault.accepted);

/** One written rule, or the spec's or the traffic's rules about one field. New ones come first. */
function gapsIn(rules) {
  const groups = groupBy(rules.filter(rule => escapesOf(rule).length), rule => [rule.operation, rule.origin, rule.subject].join('\n'));
  return [...groups.values()].sort((one, other) => other.some(isNew) - one.some(isNew));
}

/** Two texts, each with the words in which it differs from the other marked. */
function marked(before, after) {
  const [one, other] = [before, after].map(text => text.match(/[\p{L}\p{N}_.+-]+|[^]/gu) ?? []);
  const shorter = Math.min(one.length, other.length);
  let start = 0;
  let end = 0;
  while (start < shorter && one[start] === other[start]) start++;
  while (end < shorter - start && one.at(-1 - end) === other.at(-1 - end)) end++;
  return [one, other].map(words => {
    const middle = words.slice(start, words.length - end).join('');
    return [words.slice(0, start).join(''), middle && el('mark', null, middle), words.slice(words.length - end).join('')];
  });
}

function change(fault) {
  if (!fault.fix?.before && !fault.fix?.after) {
    return el('pre.change', null, fault.tests.find(trial => trial.verdict === 'escaped').change);
  }
  const [before, after] = marked(fault.fix.before, fault.fix.after);
  return el('div.diff', null,
    el('div.before', null, el('small', null, 'Real response'), el('pre', null, before)),
    el('div.after', null, el('small', null, `With the fault: ${fault.description}`), el('pre', null, after)));
}

function copyButton(code) {
  const button = el('button.copy', {
    type: 'button',
    click: async () => {
      getSelection().selectAllChildren(code);
      try {
        await navigator.clipboard.writeText(code.textContent);
        button.textContent = 'Copied';
      } catch {
        button.textContent = 'Selected';
      }
    },
  }, 'Copy');
  return button;
}

/** The fixes that go into one place, as one piece to paste. */
function fixAt(fixes) {
  const [{ test, place }] = fixes;
  const distinct = key => [...new Set(fixes.map(fix => fix[key]))].filter(Boolean);
  const code = distinct('code').length > 0 && el('pre', null, distinct('code').join('\n'));
  return el('div.fix', null,
    el('p', null, el('b', null, 'Fix '), 'in ', el('code', null, shortName(test)), place && [' at ', el('code', null, place)], `: ${distinct('words').join(' ')}`),
    code && el('div.paste', null, code, copyButton(code)));
}

function passers(faults) {
  const names = verdict => [...new Set(faults.flatMap(fault => fault.tests).filter(trial => trial.verdict === verdict).map(trial => shortName(trial.test)))];
  const untried = names('inconclusive');
  return el('p.soft', null, `${some(names('escaped'))} still passed.`, untried.length > 0 && ` ${some(untried)} could not be tried.`);
}

function heading(rule, name, ...tags) {
  return el('h3', null, operation(rule.operation), el('span.name', null, name), el('span.tags', null, tags, tag('plain', rule.origin), el('small', null, rule.position)));
}

function gapCard(rules) {
  const [rule] = rules;
  const faults = rules.flatMap(escapesOf).sort((one, other) => one.accepted - other.accepted);
  const [first, ...others] = faults;
  const name = rules.length === 1 ? rule.name : `${rule.subject}: ${rules.map(each => each.name.slice(rule.subject.length + 1)).join(', ')}`;
  const fresh = rules.some(isNew);
  const state = report.gate.baseline && (fresh ? tag('escaped', 'new') : tag('plain', 'accepted'));
  const byPlace = groupBy(faults.map(fault => fault.fix).filter(Boolean), fix => `${fix.test} ${fix.place}`);
  const more = `${count(others.length, 'more fault')}: ${some(others.map(fault => fault.description))}`;
  return el(fresh ? 'article.card.open' : 'article.card', { tabindex: -1 },
    heading(rule, name, state),
    rules.length === 1 && rule.description && el('p', null, rule.description),
    passers(faults),
    change(first),
    others.length > 0 && fold('details.others', more, () => el('div', null, others.map(change))),
    [...byPlace.values()].map(fixAt));
}

function violationCard(rule) {
  return el('article.card.open', { tabindex: -1 },
    heading(rule, rule.name, tag('violated')),
    el('p.soft', null, 'A real response breaks this rule, so the API or the rule is wrong: ', el('code', null, rule.formula)),
    paged(rule.violations, 3, text => el('pre.change', null, text)));
}

function gapsView(filter) {
  const rules = counted.filter(filter.rule);
  const violated = rules.filter(rule => rule.status === 'violated');
  const gaps = gapsIn(rules);
  const suppressed = report.invariants.filter(rule => rule.suppressed && filter.rule(rule));
  const stale = (report.gate.baseline?.stale ?? []).filter(line => filter.text(line.entry));
  const none = report.summary.caught ? 'No fault escaped.' : 'No fault got a verdict. See the tests and the endpoints for why.';
  return {
    found: count(gaps.length, 'gap'),
    content: [
      violated.length > 0 && [el('h2', null, 'Rules that real responses break'), paged(violated, 3, violationCard), el('h2', null, 'Gaps')],
      gaps.length > 0 ? paged(gaps, 25, gapCard) : empty(filter.active ? 'No gap matches.' : none),
      suppressed.length > 0 && [
        el('h2', null, 'Suppressed rules'),
        table(['Operation', 'Rule', 'Reason'], suppressed, rule => [operation(rule.operation), rule.name, rule.suppressed])],
      stale.length > 0 && [
        el('h2', null, 'Stale lines in the baseline'),
        table(['Line', 'Why'], stale, line => [el('code', null, line.entry), line.reason])],
    ],
  };
}

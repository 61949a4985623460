// Each endpoint's rules and faults, and its tests against those faults.
const endpointScores = new Map(report.endpoints.map(endpoint => [endpoint.operation, endpoint]));
const COLUMNS = 25;

/** The rules of each endpoint, the weakest endpoint first. */
function byEndpoint(rules) {
  const rate = name => endpointScores.get(name)?.detection_rate ?? 2;
  return [...groupBy(rules, rule => rule.operation)].sort(([one], [other]) => rate(one) - rate(other));
}

function endpointFold(name, note, draw, open) {
  const score = endpointScores.get(name);
  const figures = score?.detection_rate == null ? tag('plain', 'not reached') : [bar(score), el('b', null, percent(score.detection_rate))];
  return fold('details.card.endpoint', [operation(name), el('small', null, note), el('span.figures', null, figures)], draw, open);
}

function ruleRow(rule) {
  const fault = each => el('li', null, tag(each.verdict, `${MARKS[each.verdict]} ${each.verdict}`), ' ', each.description, ' ', el('small', null, each.basis?.replace('_', '-')));
  return [
    [el('b', null, rule.name), ' ', el('small', null, rule.origin), el('br'), el('small', null, rule.formula)],
    rule.suppressed ? [tag('plain', 'suppressed'), el('br'), el('small', null, rule.suppressed)] : tag(rule.status),
    el('ul', null, rule.faults.map(fault), rule.unchecked.slice(0, 3).map(text => el('li', null, el('small', null, text)))),
  ];
}

function endpointsView(filter) {
  const endpoints = byEndpoint(report.invariants.filter(filter.rule));
  const draw = ([name, rules], index) =>
    endpointFold(name, count(rules.length, 'rule'), () => table(['Rule', 'Status', 'Faults'], rules, ruleRow), index === 0);
  return { found: count(endpoints.length, 'endpoint'), content: [endpoints.length ? paged(endpoints, 50, draw) : empty('No endpoint matches.')] };
}

/** Arrow keys move among the cells, of which only one is a tab stop. */
function moveInGrid(event) {
  const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
  const cell = event.target.closest('td');
  if (!step || !cell) return;
  event.preventDefault();
  const next = cell.closest('tbody').rows[cell.parentElement.sectionRowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
  if (next?.tagName === 'TD') next.focus();
}

function grid(columns, showsTest) {
  const trials = columns.map(({ fault }) => new Map(fault.tests.map(trial => [trial.test_index, trial])));
  const tests = [...new Set(trials.flatMap(byTest => [...byTest.keys()]))].filter(showsTest).sort((one, other) => one - other);
  const detail = el('p.detail', { role: 'status' }, '✓ caught, ✗ escaped, ? inconclusive. Choose a cell for its evidence; the arrow keys move.');
  const row = test => el('tr', { 'data-test': test }, el('th', { scope: 'row' }, shortName(report.tests[test].test)),
    trials.map(byTest => {
      const verdict = byTest.get(test)?.verdict;
      return el(verdict ? `td.${verdict}` : 'td', { tabindex: -1, 'aria-label': verdict ?? 'not tried' }, MARKS[verdict]);
    }));
  const body = el('tbody', {
    keydown: moveInGrid,
    focusin: ({ target }) => {
      if (target.tagName !== 'TD') return;
      body.querySelector('td[tabindex="0"]').tabIndex = -1;
      target.tabIndex = 0;
      const test = Number(target.parentElement.dataset.test);
      const { rule, fault } = columns[target.cellIndex - 1];
      const trial = trials[target.cellIndex - 1].get(test);
      detail.replaceChildren(el('b', null, `${shortName(report.tests[test].test)}, ${rule.name}: `), trial ? evidence(trial) : `not tried with ${fault.description}.`);
    },
  });
  const head = el('tr', null, el('td'), columns.map(({ rule, fault }) => el('th', { scope: 'col', title: `${rule.name}: ${fault.description}` }, el('span', null, fault.description))));
  const rows = paged(tests, 50, row, body, el('div.scroll', null, el('table.matrix', { role: 'grid' }, el('thead', null, head), body)));
  body.querySelector('td')?.setAttribute('tabindex', 0);
  return el('div', null, rows, detail);
}

/** A search that names some of an endpoint's tests leaves only their rows. */
function matrix(rules, filter) {
  const columns = rules.flatMap(rule => rule.faults.filter(fault => fault.tests.length).map(fault => ({ rule, fault })));
  const named = new Set(columns.flatMap(({ fault }) => fault.tests).filter(trial => filter.text(trial.test)).map(trial => trial.test_index));
  const blocks = [];
  for (let from = 0; from < columns.length; from += COLUMNS) blocks.push(columns.slice(from, from + COLUMNS));
  return paged(blocks, 4, block => grid(block, test => named.size === 0 || named.has(test)));
}

function matrixView(filter) {
  const tried = rule => rule.faults.filter(fault => fault.tests.length).length;
  const endpoints = byEndpoint(counted.filter(rule => tried(rule) && filter.rule(rule)));
  const draw = ([name, rules], index) =>
    endpointFold(name, count(rules.reduce((sum, rule) => sum + tried(rule), 0), 'fault'), () => matrix(rules, filter), index === 0);
  return { found: count(endpoints.length, 'endpoint'), content: [endpoints.length ? paged(endpoints, 50, draw) : empty('No fault that was tried matches.')] };
}

// What the views share. Text enters the page only as text nodes.
const report = JSON.parse(document.getElementById('report').textContent);
const counted = report.invariants.filter(rule => !rule.suppressed);

/** An element, from 'tag.class.class', attributes or listeners, and children. */
function el(name, attributes, ...children) {
  const [tag, ...classes] = name.split('.');
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (typeof value === 'function') node.addEventListener(key, value);
    else if (value !== false && value != null) node.setAttribute(key, value);
  }
  node.append(...children.flat(2).filter(child => child || child === 0));
  return node;
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const count = (number, noun) => `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
const percent = rate => (rate == null ? '–' : `${Math.floor(rate * 100 + 1e-9)}%`);
const shortName = test => test.replace(/^([a-z_][\w$]*\.)+(?=[A-Z])/, '');
const tag = (kind, text = kind.replace('_', ' ')) => el(`span.tag.${kind}`, null, text);
const empty = text => el('p.empty', null, text);
const MARKS = { caught: '✓', escaped: '✗', inconclusive: '?', unreached: '–' };

function operation(text) {
  const space = text.indexOf(' ');
  return el('span.operation', null, el('b', null, text.slice(0, space)), text.slice(space));
}

function bar(counts) {
  const parts = ['caught', 'escaped', 'inconclusive'].filter(kind => counts[kind] > 0).map(kind => {
    const part = el(`i.${kind}`);
    part.style.flexGrow = counts[kind];
    return part;
  });
  const label = `${counts.caught} caught, ${counts.escaped} escaped, ${counts.inconclusive} inconclusive`;
  return el('span.bar', { role: 'img', 'aria-label': label, title: label }, parts);
}

/** Draws a page of items into a holder, with a button for the next page. */
function paged(items, size, draw, holder = el('div'), outer = holder) {
  let shown = 0;
  const more = el('button.more', { type: 'button', click: () => showMore()?.focus() });
  function showMore() {
    const nodes = items.slice(shown, shown + size).map(draw);
    holder.append(...nodes);
    shown += nodes.length;
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${(items.length - shown).toLocaleString('en')} left)`;
    if (nodes[0] && !nodes[0].hasAttribute('tabindex')) nodes[0].tabIndex = -1;
    return nodes[0];
  }
  showMore();
  return el('div', null, outer, more);
}

function table(headings, items, drawRow) {
  const body = el('tbody');
  const head = el('thead', null, el('tr', null, headings.map(text => el('th', { scope: 'col' }, text))));
  const row = item => el('tr', null, drawRow(item).map(cell => el('td', null, cell)));
  return paged(items, 100, row, body, el('div.scroll', null, el('table', null, head, body)));
}

/** A section that draws its content when it is first opened. */
function fold(name, summary, draw, open = false) {
  const node = el(name, null, el('summary', null, summary));
  const fill = () => node.childElementCount === 1 && node.append(draw());
  node.addEventListener('toggle', fill);
  if (open) {
    fill();
    node.open = true;
  }
  return node;
}

const searchTexts = new WeakMap();

/** All that a search looks at in a rule. */
function textOfRule(rule) {
  if (!searchTexts.has(rule)) {
    const words = new Set([rule.operation, rule.name, rule.description, rule.position, rule.suppressed]);
    for (const fault of rule.faults) {
      words.add(fault.description).add(fault.fix?.code).add(fault.fix?.place);
      for (const trial of fault.tests) words.add(trial.test);
    }
    searchTexts.set(rule, [...words].join('\n').toLowerCase());
  }
  return searchTexts.get(rule);
}

function evidence(trial) {
  if (trial.verdict === 'inconclusive') return `${trial.message} ${trial.remedy}`;
  const ending = trial.verdict === 'caught' ? `The test failed${trial.place && ` at ${trial.place}`}: ${trial.message}` : 'The test still passed.';
  return `${trial.change}. ${ending}`;
}

// The tabs, the search, the filters and the theme.
const views = [
  { id: 'gaps', title: 'Gaps', total: gapsIn(counted).length, draw: gapsView, hasRules: true },
  { id: 'endpoints', title: 'Endpoints', total: report.endpoints.length, draw: endpointsView, hasRules: true },
  { id: 'matrix', title: 'Tests × faults', draw: matrixView, hasRules: true },
  { id: 'tests', title: 'Tests', total: report.tests.length, draw: testsView },
  ...(report.coverage ? [{ id: 'coverage', title: 'Coverage', draw: coverageView }] : []),
];
let current = views[0];

function choice(id, label, all, values) {
  const options = values.map(value => el('option', { value }, value.replace('_', ' ')));
  return el('select', { id, 'aria-label': label, change: draw }, el('option', { value: '' }, all), options);
}

const present = key => [...new Set(report.invariants.map(rule => rule[key]))].sort();
const search = el('input', { id: 'search', type: 'search', placeholder: 'Search endpoints, rules and tests ( / )', 'aria-label': 'Search', input: draw });
const originChoice = choice('origin', 'Origin', 'Any origin', present('origin'));
const statusChoice = choice('status', 'Status', 'Any status', [...present('status'), ...(report.gate.baseline ? ['new_gap'] : [])]);
const found = el('span.soft', { id: 'found', role: 'status' });
const panel = el('section', { id: 'panel', role: 'tabpanel' });
const tabs = views.map(view =>
  el('button', { id: `tab-${view.id}`, type: 'button', role: 'tab', 'aria-controls': 'panel', click: () => show(view) },
    view.title, view.total != null && el('small', null, ` ${view.total.toLocaleString('en')}`)));

function draw() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const has = text => words.every(word => text.includes(word));
  const [origin, status] = [originChoice.value, statusChoice.value];
  const view = current.draw({
    active: Boolean(words.length || origin || status),
    text: text => has(text.toLowerCase()),
    rule: rule => (!origin || rule.origin === origin)
      && (!status || (status === 'new_gap' ? isNew(rule) : rule.status === status))
      && (!words.length || has(textOfRule(rule))),
  });
  found.textContent = view.found;
  panel.replaceChildren(...view.content.flat().filter(Boolean));
}

function show(view) {
  current = view;
  tabs.forEach((tab, index) => {
    tab.setAttribute('aria-selected', views[index] === view);
    tab.tabIndex = views[index] === view ? 0 : -1;
  });
  panel.setAttribute('aria-labelledby', `tab-${view.id}`);
  originChoice.hidden = statusChoice.hidden = !view.hasRules;
  draw();
}

function goTo(index) {
  show(views[index]);
  tabs[index].focus();
}

function moveAmongTabs(event) {
  const at = views.indexOf(current);
  const to = { ArrowLeft: at + views.length - 1, ArrowRight: at + 1, Home: 0, End: views.length - 1 }[event.key];
  if (to != null) {
    event.preventDefault();
    goTo(to % views.length);
  }
}

function moveAmongCards(step) {
  const cards = [...panel.querySelectorAll('article.card, details.card > summary')];
  const at = cards.findIndex(card => card.closest('.card').contains(document.activeElement));
  cards[Math.max(0, at + step)]?.focus();
}

document.addEventListener('keydown', event => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches('input, select')) return;
  if (event.key === '/') search.focus();
  else if (event.key === 'j' || event.key === 'k') moveAmongCards(event.key === 'j' ? 1 : -1);
  else if (/^\d$/.test(event.key) && views[event.key - 1]) goTo(event.key - 1);
  else return;
  event.preventDefault();
});

const theme = document.getElementById('theme');
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function setDark(dark) {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  theme.textContent = dark ? 'Light' : 'Dark';
}

theme.addEventListener('click', () => setDark(document.documentElement.dataset.theme !== 'dark'));
prefersDark.addEventListener('change', () => setDark(prefersDark.matches));
setDark(prefersDark.matches);
theme.hidden = false;

document.getElementById('overall').append(bar(report.summary));
document.querySelector('footer').append(' Keys: / searches, 1 to 5 change the view, j and k move between cards.');
document.querySelector('main').replaceChildren(
  el('div.controls', null,
    el('div', { role: 'tablist', 'aria-label': 'Views', keydown: moveAmongTabs }, tabs),
    el('div.filters', { role: 'search' }, search, originChoice, statusChoice, found)),
  panel);
show(views.find(view => `#${view.id}` === location.hash) ?? views[0]);

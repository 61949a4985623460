// What the tests called, and what the spec describes and they did not.
function callDetail(call) {
  const body = (title, text) => text && el('div', null, el('small', null, title), el('pre', null, text));
  return el('div.call', null,
    el('p', null, tag('plain', String(call.status)), ` ${count(call.count, 'call')}`),
    paged(call.tests, 5, test => el('div.soft', null, shortName(test))),
    el('div.diff', null, body('Request', call.request_body), body('Response', call.response_body)));
}

function calledFold([name, calls], untested) {
  const missing = untested.get(calls[0].spec_operation) ?? [];
  const statuses = [
    calls.map(call => tag('caught', `${call.status} × ${call.count}`)),
    missing.map(code => tag('inconclusive', `${code} untested`)),
    untested.size > 0 && !calls[0].spec_operation && tag('plain', 'not in the spec'),
  ].flat();
  return fold('details.card.endpoint', [operation(name), el('span.figures', null, statuses)], () => el('div', null, calls.map(callDetail)));
}

function coverageView(filter) {
  const { calls, spec } = report.coverage;
  const untested = new Map(spec.map(each => [each.operation, each.untested_statuses]));
  const uncalled = spec.filter(each => !each.called && filter.text(each.operation));
  const called = [...groupBy(calls, call => call.operation)]
    .filter(([name, own]) => filter.text([name, ...own.flatMap(call => [call.status, ...call.tests])].join('\n')));
  const codes = spec.reduce((sum, each) => sum + each.untested_statuses.length, 0);
  return {
    found: count(called.length + uncalled.length, 'operation'),
    content: [
      spec.length > 0 && el('p.soft', null,
        `The tests called ${spec.filter(each => each.called).length} of the spec's ${count(spec.length, 'operation')}, and left ${count(codes, 'status code')} untested.`),
      uncalled.length > 0 && [
        el('h2', null, 'Untested operations'),
        table(['Operation', 'Status codes'], uncalled, each => [operation(each.operation), each.untested_statuses.join(', ')])],
      el('h2', null, 'Called operations'),
      called.length ? paged(called, 50, each => calledFold(each, untested)) : empty('No call matches.'),
    ],
  };
}

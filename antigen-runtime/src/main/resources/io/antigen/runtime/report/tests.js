// Each test's record, and the tests that got no verdict.
function obstacles() {
  const found = new Map();
  for (const trial of counted.flatMap(rule => rule.faults).flatMap(fault => fault.tests)) {
    if (trial.verdict === 'inconclusive') found.set(`${trial.test_index} ${trial.reason}`, trial);
  }
  return [...found.values(), ...report.not_graded.map(({ test, reason }) => ({ test, message: reason }))];
}

function testsView(filter) {
  const shown = test => filter.text(test.test);
  const rank = test => (test.caught + test.escaped ? test.detection_rate : 2);
  const tests = report.tests.filter(shown).sort((one, other) => rank(one) - rank(other));
  const idle = tests.filter(test => test.catches_nothing).length;
  const stuck = obstacles().filter(shown);
  const row = test => [
    [el('span', { title: test.test }, shortName(test.test)), ' ', test.catches_nothing && tag('escaped', 'catches nothing')],
    el('span.figures', null, bar(test), el('b', null, percent(test.detection_rate))),
    test.caught, test.escaped, test.inconclusive,
  ];
  return {
    found: count(tests.length, 'test'),
    content: [
      idle > 0 && el('p.soft', null, `${count(idle, 'test')} noticed none of the faults that were tried. The weakest come first.`),
      tests.length ? table(['Test', 'Detection rate', 'Caught', 'Escaped', 'Inconclusive'], tests, row) : empty('No test that was tried matches.'),
      stuck.length > 0 && [
        el('h2', null, 'Tests without a verdict'),
        table(['Test', 'Why'], stuck, each => [shortName(each.test), [each.message, el('br'), el('small', null, each.remedy)]])],
    ],
  };
}

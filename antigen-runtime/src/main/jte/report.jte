@import io.antigen.runtime.report.Words
@import io.antigen.runtime.verdict.RuleScore.Status
@import io.antigen.runtime.verdict.Score
@import io.antigen.runtime.verdict.Verdict.Kind
@import java.util.function.UnaryOperator
@param Score score
@param UnaryOperator<String> redact
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Antigen report</title>
@template.style()
</head>
<body>
<main>
<h1>Antigen report</h1>
<p class="headline">${Words.headline(score)}</p>
@for(var remark : Words.remarks(score))<p>${remark}</p>@endfor
!{var tally = score.tally();}
<dl class="figures">
  <div class="caught"><dt>Caught</dt><dd>${tally.caught()}</dd></div>
  <div class="escaped"><dt>Escaped</dt><dd>${tally.escaped()}</dd></div>
  <div class="inconclusive"><dt>Inconclusive</dt><dd>${tally.inconclusive()}</dd></div>
  <div><dt>Unreached</dt><dd>${tally.unreached()}</dd></div>
  <div><dt>Replays</dt><dd>${score.replays()}</dd></div>
</dl>

@for(var status : new Status[] {Status.VIOLATED, Status.GAP})
@if(!score.rules(status).isEmpty())
<h2>${status == Status.GAP ? "Gaps" : "Rules that real responses break"}</h2>
@for(var rule : score.rules(status))
<article>
  <h3><code>${rule.rule().operation().toString()}</code> ${rule.rule().name()} <small>${rule.rule().position()}</small></h3>
  <ul>
  @for(var violation : rule.violations())<li>${violation}</li>@endfor
  @for(var fault : rule.faults())@if(fault.verdict() == Kind.ESCAPED)<li>${Words.escape(fault)}</li>@endif@endfor
  </ul>
</article>
@endfor
@endif
@endfor

@if(!score.ungraded().isEmpty() || score.tests().stream().anyMatch(test -> !test.obstacles().isEmpty()))
<h2>Tests without a verdict</h2>
<table>
<thead><tr><th>Test</th><th>Why</th></tr></thead>
<tbody>
@for(var test : score.tests())
@for(var why : test.obstacles())
<tr><td>${test.test().shortName()}</td><td>${Words.obstacle(why)}<br><small>${why.reason().remedy()}</small></td></tr>
@endfor
@endfor
@for(var test : score.ungraded())
<tr><td>${test.test().shortName()}</td><td>${test.why()}</td></tr>
@endfor
</tbody>
</table>
@endif

<h2>Faults by endpoint</h2>
@for(var endpoint : score.endpoints())
@template.endpoint(endpoint, redact)
@endfor
</main>
</body>
</html>

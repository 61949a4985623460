@import io.antigen.runtime.report.Gap
@import io.antigen.runtime.report.HtmlReport
@import io.antigen.runtime.report.Summary
@import io.antigen.runtime.report.Words
@import io.antigen.runtime.verdict.Gate
@param HtmlReport page
!{var assessment = page.assessment();}
!{var run = assessment.ledger().run();}
!{var summary = Summary.of(assessment);}
!{var tally = assessment.score().tally();}
!{var gate = assessment.ruling().result();}
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${page.policy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Antigen report</title>
<style>$unsafe{page.style()}</style>
</head>
<body>
<header>
  <div class="masthead">
    <p><b>Antigen</b> <span>${run.project()}</span> <time datetime="${run.finished()}">${run.finished().replace('T', ' ').replace("Z", " UTC")}</time></p>
    <button id="theme" type="button" hidden>Dark</button>
  </div>
  <div class="summary">
    <div class="rate"><b>${Words.rate(tally)}</b><span>detection rate</span></div>
    <div class="story">
      <h1>${summary.headline()}</h1>
      @if(summary.cause().isEmpty())
      <p>A fault is one wrong value put into a real response. If every test still passes, that is a gap.</p>
      @else
      <p>${summary.cause()}</p>
      @endif
      <div id="overall"></div>
      <p class="legend">
        <span class="caught"><b>${tally.caught()}</b> caught</span>
        <span class="escaped"><b>${tally.escaped()}</b> escaped</span>
        <span class="inconclusive"><b>${tally.inconclusive()}</b> inconclusive</span>
        <span class="unreached"><b>${tally.unreached()}</b> unreached</span>
      </p>
    </div>
  </div>
  @if(!assessment.partial().isEmpty())
  <p class="banner inconclusive" id="gate"><b>These results may be partial.</b> ${assessment.partial()} <code>antigen merge</code> gives the final report.</p>
  @elseif(gate != Gate.Result.NOT_SET)
  <p class="banner ${gate == Gate.Result.PASSED ? "caught" : "escaped"}" id="gate"><b>Gate ${Words.key(gate)}.</b> ${String.join(" ", summary.gate())}</p>
  @endif
  <ul class="remarks">@for(var remark : summary.remarks())<li>${remark}</li>@endfor</ul>
</header>
<main>
  <div id="plain">
    <p>Scripts are blocked here, so only the first gaps are shown. Save this file and open it to see the rest.</p>
    @for(var gap : Gap.open(assessment).stream().limit(25).toList())
    <article class="card">
      <h3>${gap.operation()} ${gap.name()} <small>${gap.source()}</small></h3>
      @for(var change : gap.changes())<p>${change}</p>@endfor
      @for(var advice : gap.advice())<pre>${advice}</pre>@endfor
    </article>
    @endfor
  </div>
</main>
<footer>${summary.counts()}</footer>
<script type="application/json" id="report">$unsafe{page.data()}</script>
<script>$unsafe{page.script()}</script>
</body>
</html>

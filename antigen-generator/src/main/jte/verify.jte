@import io.antigen.generator.verify.Result
@param Result result
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Antigen verify</title>
@raw
<style>
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 68rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; }
h3 { margin: 0; font-size: 1rem; }
article { margin-bottom: .7rem; padding: .8rem 1rem; border: 1px solid #8886; border-left: 4px solid #c33; border-radius: 8px; }
pre { padding: .6rem; overflow: auto; background: #8882; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .35rem .6rem; border-top: 1px solid #8886; text-align: left; vertical-align: top; }
th, td + td { overflow-wrap: normal; }
.pass { background: #2a52; }
.fail { background: #d333; }
.inconclusive { background: #db23; }
</style>
@endraw
</head>
<body>
<main>
<p>Antigen verify, ${result.service()}</p>
<h1>${result.headline()}</h1>
@if(result.trouble().isPresent())<p><strong>${result.trouble().get()}</strong></p>@endif
@for(var note : result.notes())<p>${note}</p>@endfor
@for(var failure : result.failures())@template.failure(failure)@endfor
@if(!result.unconfirmed().isEmpty())
<h2>Seen once, not confirmed</h2>
@for(var failure : result.unconfirmed())@template.failure(failure)@endfor
@endif
@if(!result.leftovers().isEmpty())
<h2>Not removed</h2>
<ul>@for(var left : result.leftovers())<li>${left}</li>@endfor</ul>
@endif
<h2>Operations</h2>
<table>
<thead><tr><th>Operation</th><th>Result</th><th>Pass</th><th>Fail</th><th>Inconclusive</th></tr></thead>
<tbody>
@for(var each : result.operations())
<tr>
<td>${each.operation()}@if(each.isInferred()) <small>(inferred)</small>@endif<br><small>${each.isTested() ? each.remark() : each.gap()}</small></td>
<td class="${each.verdict()}">${each.verdict()}</td><td>${each.passed()}</td><td>${each.failed()}</td><td>${each.inconclusive()}</td>
</tr>
@endfor
</tbody>
</table>
</main>
</body>
</html>

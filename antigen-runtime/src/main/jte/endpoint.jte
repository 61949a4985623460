@import io.antigen.runtime.report.Matrix
@import io.antigen.runtime.report.Words
@import io.antigen.runtime.verdict.Score.EndpointScore
@import java.util.function.UnaryOperator
@param EndpointScore endpoint
@param UnaryOperator<String> redact
!{var matrix = new Matrix(endpoint.score());}
<section>
<h3><code>${endpoint.operation()}</code> <small>${Words.rate(endpoint.score().tally())} caught</small></h3>
<table>
<thead><tr><th>Rule</th><th>Status</th><th>Faults</th></tr></thead>
<tbody>
@for(var rule : endpoint.score().rules())
<tr>
  <td>${rule.rule().name()}<br><small>${redact.apply(rule.rule().formula().toString())}</small></td>
  <td><span class="tag ${Words.key(rule.status())}" title="${Words.meaning(rule.status())}">${Words.key(rule.status()).replace('_', ' ')}</span></td>
  <td>
  @for(var fault : rule.faults())
    <div><span class="number">${matrix.label(fault)}</span> <span class="tag ${Words.key(fault.verdict())}">${Words.key(fault.verdict())}</span> ${redact.apply(fault.fault().description())} <small>${fault.basis().map(basis -> Words.key(basis).replace('_', '-')).orElse("")}</small></div>
  @endfor
  </td>
</tr>
@endfor
</tbody>
</table>
@if(!matrix.columns().isEmpty())
<div class="scroll" tabindex="0">
<table class="matrix">
<caption>Tests × faults: ✓ caught, ✗ escaped, ? inconclusive. Point at a cell for its evidence.</caption>
<thead><tr><th>Test</th>
@for(var fault : matrix.columns())<th title="${redact.apply(fault.fault().description())}">${matrix.label(fault)}</th>@endfor
</tr></thead>
<tbody>
@for(var test : endpoint.score().tests())
<tr><th scope="row">${test.test().shortName()}</th>
@for(var fault : matrix.columns())!{var trial = matrix.cell(test, fault);}@if(trial.isEmpty())<td></td>@else<td class="${Words.key(trial.get().verdict().kind())}" title="${Words.evidence(trial.get())}">${Matrix.mark(trial.get())}</td>@endif@endfor
</tr>
@endfor
</tbody>
</table>
</div>
@endif
</section>

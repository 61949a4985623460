@import io.antigen.generator.verify.Result.Failure
@param Failure failure
!{var breach = failure.breach();}
<article>
<h3>${breach.operation()}: ${breach.headline()}</h3>
@if(!breach.formula().isEmpty())<p><code>${breach.formula()}</code> <small>${breach.position()}</small></p>@endif
<p>${breach.values()}</p>
<pre tabindex="0">${String.join("\n", failure.script())}</pre>
@for(var symptom : failure.also())<p><small>Also ${symptom}</small></p>@endfor
</article>

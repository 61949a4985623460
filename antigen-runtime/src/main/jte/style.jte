@raw
<style>
:root { color-scheme: light dark; --ink: #1c2024; --soft: #5a636d; --page: #f6f7f9; --card: #fff; --line: #dde1e6;
  --good: #12632f; --good-bg: #dcf5e3; --bad: #a51d1d; --bad-bg: #fde3e1; --open: #7a4f00; --open-bg: #fdf0cc; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e7eaee; --soft: #a0a9b3; --page: #14171a; --card: #1d2126; --line: #343a42;
    --good: #8be0a6; --good-bg: #153822; --bad: #ffa9a3; --bad-bg: #4a1a1a; --open: #f5cf74; --open-bg: #3f3110; }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 68rem; margin: auto; padding: 1.5rem 1rem 4rem; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1rem; color: var(--soft); }
h2 { margin: 2.2rem 0 .7rem; }
h3 { margin: 0 0 .4rem; font-size: 1rem; }
small, caption, .number { color: var(--soft); font-weight: normal; }
.headline { margin: .2rem 0 1rem; font-size: 1.7rem; font-weight: 650; }
.figures { display: flex; flex-wrap: wrap; gap: .6rem; margin: 0; }
.figures div { flex: 1 0 7rem; padding: .6rem .9rem; border: 1px solid var(--line); border-radius: 8px; }
.figures dd { margin: 0; font-size: 1.6rem; font-weight: 650; }
article, section { margin-bottom: .7rem; padding: .8rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
article { border-left: 4px solid var(--bad); }
ul { margin: 0; padding-left: 1.2rem; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .35rem .6rem; border-top: 1px solid var(--line); text-align: left; vertical-align: top; }
td:first-child { width: 36%; }
.tag { padding: 0 .5rem; border-radius: 1rem; font-size: .85rem; white-space: nowrap; box-shadow: 0 0 0 1px var(--line); }
.number { display: inline-block; min-width: 1.4rem; text-align: right; }
.caught, .guarded { color: var(--good); background: var(--good-bg); }
.escaped, .gap, .violated { color: var(--bad); background: var(--bad-bg); }
.inconclusive { color: var(--open); background: var(--open-bg); }
.scroll { max-height: 32rem; margin-top: .8rem; overflow: auto; }
.matrix { width: auto; }
.matrix caption { padding: .3rem .6rem; text-align: left; font-size: .85rem; white-space: nowrap; }
.matrix th { font-weight: normal; white-space: nowrap; }
.matrix thead th { position: sticky; top: 0; background: var(--card); }
.matrix td { width: 1rem; border: 1px solid var(--card); text-align: center; }
</style>
@endraw

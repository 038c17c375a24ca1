#pragma once

#include <string_view>

namespace riffle::detail::terminal {

// Blue and orange, which most colour-blind readers tell apart.
inline constexpr std::string_view balance_style = R"css(
:root { color-scheme: light dark; --page: #f5f3ee; --card: #fff; --ink: #20242c; --soft: #656b77; --line: #e5e2da;
  --up: #1d66c9; --down: #b94d08; --even: #8b919d; --note: #f3e7c6 }
@media (prefers-color-scheme: dark) { :root { --page: #14161b; --card: #1d2027; --ink: #e9e9ec; --soft: #9fa5b1;
  --line: #30343e; --up: #6cabff; --down: #ff9f5a; --even: #7c8390; --note: #453b1d } }
* { box-sizing: border-box }
body { margin: 0 auto; padding: 36px 20px; max-width: 1080px; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word }
h1 { margin: 0; font-size: 30px; letter-spacing: -.02em }
h2 { margin: 0 0 6px; font-size: 18px }
h2.part { margin: 32px 0 0; font-size: 23px }
p { margin: 6px 0; color: var(--soft) }
.note { display: inline-block; padding: 6px 12px; border-radius: 8px; background: var(--note); color: var(--ink) }
section, .tile { padding: 18px 22px; border: 1px solid var(--line); border-radius: 12px; background: var(--card) }
section { margin-top: 16px; overflow-x: auto }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(160px, 1fr)); gap: 16px; margin-top: 16px }
.tile b { display: block; font-size: 24px; line-height: 1.3 }
.tile span, small, thead th { color: var(--soft); font-size: 13px; font-weight: 400 }
small { display: block; line-height: 1.3 }
table { width: 100%; margin-top: 8px; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 6px 8px; text-align: left }
tbody th { min-width: 120px; font-weight: 600 }
summary { cursor: pointer }
summary::marker { color: var(--even); font-size: 11px }
details small { max-width: 260px; margin: 4px 0 2px 12px }
tbody tr { border-top: 1px solid var(--line) }
tbody tr:hover { background: var(--page) }
.number { width: 1%; text-align: right; white-space: nowrap }
.soft { color: var(--soft) }
mark { padding: 1px 5px; border-radius: 6px; background: var(--note); color: var(--ink) }
summary mark { font-size: 12px; font-weight: 400 }
.plot { position: relative; width: 30%; min-width: 190px; padding: 0 }
.plot svg { position: absolute; top: 0; left: 24px; width: calc(100% - 48px); height: 100%; overflow: visible }
svg text { fill: var(--soft); font-size: 12px; text-anchor: middle }
.grid { stroke: var(--line) }
.zero { stroke: var(--soft) }
.reach { stroke: var(--tone); stroke-width: 6; stroke-linecap: round; opacity: .4 }
circle { fill: var(--tone) }
.even { --tone: var(--even) } .up { --tone: var(--up) } .down { --tone: var(--down) }
.up b, .down b { color: var(--tone) }
.matrix { width: auto; border-collapse: separate; border-spacing: 3px }
.matrix td, .matrix thead th { min-width: 110px; border-radius: 6px; text-align: center }
.matrix td[class] { background: color-mix(in srgb, var(--tone) var(--depth), transparent) }
.matrix b, .matrix small { color: var(--ink) }
.bars { display: flex; gap: 3px; height: 170px; margin: 28px 0 26px; border-bottom: 1px solid var(--soft) }
.bars div { position: relative; flex: 1; align-self: flex-end; border-radius: 3px 3px 0 0; background: var(--up) }
.bars span, .bars i { position: absolute; left: 50%; transform: translateX(-50%); color: var(--soft);
  font: 12px/22px system-ui, sans-serif; white-space: nowrap }
.bars span { top: 100% } .bars i { bottom: 100% }
section > input { position: absolute; opacity: 0 }
label { display: inline-block; margin: 6px 6px 0 0; padding: 3px 13px; border: 1px solid var(--line);
  border-radius: 15px; cursor: pointer }
input:checked + label { background: var(--ink); color: var(--card) }
input:focus-visible + label { outline: 2px solid var(--up); outline-offset: 2px }
@media (max-width: 940px) { .tiles { grid-template-columns: 1fr 1fr } }
@media print { body { background: none; print-color-adjust: exact } tr, .tile, .bars { break-inside: avoid } }
)css";

}  // namespace riffle::detail::terminal

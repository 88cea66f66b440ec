import type { VNode } from 'preact';
import { BothSides, Flat, Limb, Line, Part, Patch } from '../Drawing';
import { Claw, Flame, Skull } from '../features';
import { BONE, EMBER, FROST, GOLD, PLUM, RED, TEAL, VIOLET, WINE, WOOD } from '../palette';

/** Robed; then with its robe torn open and wings of bone; then a spectre in soul fire. */
export function Lich({ phase }: { phase: number }): VNode {
  const unbound = phase > 1;
  const fire = unbound ? { fill: EMBER, core: GOLD } : { fill: TEAL, core: FROST };
  return (
    <>
      {phase > 0 && <Wings membrane={unbound ? FROST : PLUM} />}
      {unbound ? <SoulFire /> : <Robe />}
      <BothSides axis={50}>
        {!unbound && <Part d="M46 44L33 36l-5-19l16 9z" fill={WINE} depth={2} />}
        <Part d="M38 42L22 50l-3 19l6-4l4 6l9-12z" fill={unbound ? PLUM : VIOLET} />
      </BothSides>
      {phase > 0 && <Ribs glow={unbound ? EMBER : FROST} />}
      <BothSides axis={50}>
        <Part d="M22 48q2-5 5-7l-4-9l10 6q5-2 9-1l2 7q-11 0-22 4z" fill={GOLD} depth={2} />
      </BothSides>
      <Skull x={50} y={27} scale={0.9} glow={unbound ? EMBER : FROST} />
      {unbound ? (
        <Part
          d="M36 20L30 4l10 7l3-9l5 8l-2 4l2 5zM53 19l2-5l-2-4l5-8l2 9l10-7l-6 16z"
          fill={GOLD}
          depth={2}
        />
      ) : (
        <>
          <Part d="M37 20L34 6l8 6l8-10l8 10l8-6l-3 14q-13-3-26 0z" fill={GOLD} depth={2} />
          <Flat d="M50 9l3 4l-3 4l-3-4z" fill={RED} />
        </>
      )}
      <Limb d="M16 88L13 38" fill={WOOD} width={3} />
      <Flame x={13} y={36} {...fire} scale={0.85} />
      <Part d="M13 43Q1 39 4 27q2 9 9 10q7-1 9-10q3 12-9 16z" fill={GOLD} depth={1.5} />
      <Part d="M22 52l-5-2h-5q-3 5 0 10h5l4-2z" fill={BONE} depth={1.5} />
      <Line d="M11 53.5h5M11 57h5" width={1} />
      <Claw x={79} y={55} turn={55} fill={BONE} />
    </>
  );
}

function Robe(): VNode {
  return (
    <Part
      d="M36 38h28q4 28 17 50l-10-2l-6 4l-8-3l-7 3l-8-3l-7 3l-6-4l-9 2q13-22 16-50z"
      fill={VIOLET}
      depth={7}
    >
      <Flat d="M43 38h14l5 54H38z" fill={GOLD} />
      <Part d="M46 38h8l4 54H42z" fill={WINE} depth={2} />
      <Line d="M35 70l-3 12M66 70l3 12" />
      <Flat d="M50 48l5 6l-5 7l-5-7z" fill={FROST} />
    </Part>
  );
}

function Ribs({ glow }: { glow: string }): VNode {
  return (
    <>
      <Part d="M38 42h24q2 16-12 24q-14-8-12-24z" fill={glow} depth={0} />
      <BothSides axis={50}>
        <Flat
          d="M37 43q4 4 10 4v3q-7 0-10-3zM38 51q4 3 9 3v3q-5 0-8-2zM41 59l8 2v4q-5-1-8-6z"
          fill={BONE}
        />
      </BothSides>
    </>
  );
}

function Wings({ membrane }: { membrane: string }): VNode {
  return (
    <BothSides axis={50}>
      <Part d="M60 42L75 6q14 2 20 12q-6 4 0 18q-8 2-4 14l-17-4z" fill={membrane} depth={4} />
      <Limb d="M76 7q12 12 18 28M76 7q4 24 14 42" fill={BONE} width={1.4} />
      <Limb d="M62 40q9-14 13-34q13 2 19 11" fill={BONE} width={2.6} />
    </BothSides>
  );
}

function SoulFire(): VNode {
  return (
    <>
      <Part
        d="M34 50h32q10 10 15 28l-9-5q0 9-7 14l-3-8q-4 10-15 13q3-5 0-9q-6 6-16 5q5-4 4-10l-12 3q9-10 11-31z"
        fill={TEAL}
      >
        <Patch d="M40 54h20q8 10 7 24l-6-7q-1 10-7 13q1-7-3-10l-10 7l1-10l-7 3z" fill={FROST} />
      </Part>
      <Part d="M36 40h28l5 30l-7-5l-3 7l-5-10h-8l-5 10l-3-7l-7 5z" fill={PLUM} />
      <Flat d="M47 65h6v4h-6zM47.5 71h5v3.5h-5zM48.5 76.5h4l-1 5z" fill={BONE} />
    </>
  );
}

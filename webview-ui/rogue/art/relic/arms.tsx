import type { VNode } from 'preact';
import { Flat, Limb, Line, Part, Patch, Place, Shade } from '../Drawing';
import {
  BLUE,
  FROST,
  GOLD,
  INK,
  IRON,
  LILAC,
  RED,
  STEEL,
  STONE,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
} from '../palette';
import { oval, sparkle, star } from '../paths';

export function Saw(): VNode {
  return (
    <>
      <Part
        d={star(48, 48, { points: 12, outer: 45, inner: 33, lean: 0.9 })}
        fill={STEEL}
        depth={5}
        shine="M24 42q4-14 17-18"
      />
      <Part d={oval(48, 48, 17)} fill={RED} depth={4} />
      <Flat d={oval(48, 48, 6)} fill={INK} />
    </>
  );
}

export function Knuckles(): VNode {
  const rings = [
    [17, 46],
    [37, 38],
    [59, 38],
    [79, 46],
  ] as const;
  return (
    <>
      <Limb d="M22 56l8 22M74 56l-8 22" fill={STONE} width={6} />
      <Part d="M16 74q32 10 64 0v8q-32 14-64 0z" fill={WOOD} shine="M22 80l9 2" />
      {rings.map(([x, y]) => (
        <Place key={x} x={x} y={y} turn={(x - 48) / 2}>
          <Part d="M-7-10l7-15l7 15z" fill={STEEL} />
          <Limb d={oval(0, 1, 10, 11.5)} fill={STEEL} width={5} />
        </Place>
      ))}
    </>
  );
}

export function Daggers(): VNode {
  return (
    <>
      {[-34, 34, 0].map((turn) => (
        <Place key={turn} x={48 + turn / 5} y={78} turn={turn}>
          <Limb d="M0-22V4" fill={RED} width={7} />
          <Part d="M0-73l11 32l-6 18H-5l-6-18z" fill={STEEL} depth={0} shine="M-3-55l-3 12">
            <Shade d="M0-74h12v52H0z" />
          </Part>
          <Flat d={`M-9-25H9v6H-9z${oval(0, 7, 6)}`} fill={GOLD} />
        </Place>
      ))}
    </>
  );
}

export function SpikedShield(): VNode {
  return (
    <>
      <Part d={star(48, 48, { points: 8, outer: 47, inner: 25 })} fill={STEEL} />
      <Part d={oval(48, 48, 33)} fill={IRON} />
      <Part d={oval(48, 48, 26)} fill={WOOD} depth={5} shine="M28 42q2-8 8-12">
        <Line d="M39 20v56M57 20v56" />
      </Part>
      <Part d={oval(48, 48, 12)} fill={STEEL} depth={0}>
        <Shade d="M48 48l14-9v23H39z" />
      </Part>
    </>
  );
}

export function TowerShield(): VNode {
  return (
    <>
      <Part d="M18 13q30-14 60 0v64L48 92L18 77z" fill={STEEL} depth={4} />
      <Part d="M25 18q23-10 46 0v55L48 84L25 73z" fill={BLUE} depth={6} shine="M30 23v16" />
      <Part d="M35 26h7v6h3v-6h6v6h3v-6h7v14l-4 3l2 25H37l2-25l-4-3z" fill={GOLD} />
      <Patch d="M44 68V58q4-7 8 0v10z" fill={INK} />
    </>
  );
}

export function GlassBlade(): VNode {
  return (
    <Place x={48} y={48} turn={45}>
      <Limb d="M0 24v20" fill={VIOLET} width={8} />
      <Part d="M0-58l15 24l-4 18l4 6l-6 32H-9l-6-38l4-5l-3-12z" fill={FROST} depth={0}>
        <Patch d="M0-58l3 28l-5 22l3 30h16v-80z" fill={TEAL} opacity={0.6} />
        <Line d="M-14-33l17 3l12-4M-14-16l12 8l14-3" colour={WHITE} width={2} />
      </Part>
      <Part d="M-21 16l21 4l21-4l-6 12h-30z" fill={LILAC} />
      <Part d="M0 40l8 7l-8 9l-8-9z" fill={FROST} />
      <Flat d={sparkle(-28, -12, 10)} fill={WHITE} />
    </Place>
  );
}

export function SmokeBomb(): VNode {
  return (
    <>
      <Part
        d="M48 40q-14 0-12-12q-4-14 10-16q6-11 19-5q15-4 18 9q13 6 7 18q4 14-11 16q-9 8-17-1z"
        fill={STEEL}
        depth={5}
        shine="M43 22q1-5 6-5"
      />
      <Line d="M60 30q0-9 9-8q7 3 3 9" width={2} />
      <Part d="M42 34l16 8l-6 12l-16-8z" fill={GOLD} />
      <Part d={oval(35, 65, 26)} fill={VIOLET} depth={7} shine="M17 58q3-9 11-12">
        <Flat d="M8 58q18 20 54 14v8Q26 86 6 66z" fill={LILAC} />
      </Part>
    </>
  );
}

export function Spring(): VNode {
  return (
    <g transform="rotate(18 48 48)">
      <Part d="M22 80h52v9H22z" fill={RED} />
      <Limb d="M68 28L28 20M68 48l-40-8M68 68l-40-8" fill={IRON} width={6} />
      {[28, 48, 68].map((y) => (
        <Limb key={y} d={`M68 ${y}q-14 14-40 12`} fill={STEEL} width={8} />
      ))}
      <Part d="M22 9h52v10H22z" fill={RED} shine="M27 13h12" />
    </g>
  );
}

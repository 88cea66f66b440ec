import type { VNode } from 'preact';
import { type Item, type Quality, qualityOf, type Weapon } from '../../../src/games/rogue/items';
import { BothSides, Drawing, Flat, Limb, Line, Part, Patch, Place, Shade } from './Drawing';
import {
  BLUE,
  BONE,
  FROST,
  GOLD,
  IRON,
  RED,
  STEEL,
  STONE,
  TAN,
  WHITE,
  WINE,
  WOOD,
} from './palette';
import { oval, sparkle } from './paths';

const WEAPON_SHAPES: Record<Weapon, Record<Quality, () => VNode>> = {
  sword: { rusty: RustySword, ordinary: OrdinarySword, legendary: LegendarySword },
  axe: { rusty: RustyAxe, ordinary: OrdinaryAxe, legendary: LegendaryAxe },
  spear: { rusty: RustySpear, ordinary: OrdinarySpear, legendary: LegendarySpear },
};

/** Upright, with its grip at (48, 74). */
function WeaponShape({ item }: { item: Item }): VNode {
  const Shape = WEAPON_SHAPES[item.weapon][qualityOf(item)];
  return <Shape />;
}

export function WeaponArt({ item }: { item: Item }): VNode {
  return (
    <Drawing>
      <g transform="translate(48 48) rotate(42) scale(1.1) translate(-48 -47)">
        <WeaponShape item={item} />
      </g>
      {qualityOf(item) === 'legendary' && (
        <Flat d={sparkle(20, 22, 9) + sparkle(76, 72, 7)} fill={GOLD} />
      )}
    </Drawing>
  );
}

/** Held by a fist at (x, y). */
export function HeldWeapon({
  item,
  x,
  y,
}: {
  item: Item | null;
  x: number;
  y: number;
}): VNode | null {
  return (
    item && (
      <Place x={x} y={y} turn={13} scale={0.7}>
        <Place x={-48} y={-74}>
          <WeaponShape item={item} />
        </Place>
      </Place>
    )
  );
}

function RustySword(): VNode {
  return (
    <>
      <Limb d="M48 68v15" fill={TAN} width={6} />
      <Line d="M45 73l6 2M45 79l6 1" />
      <Part d="M41 21l5 2l3-8l6-3v19l-4 3l4 3v28H41V52l4-3l-4-3z" fill={STONE}>
        <Patch d="M40 20h9l2 6l-5 3l-1 7h-5zM56 44l-6 3l1 6l-7 5v8h12z" fill={WOOD} />
      </Part>
      <Part d="M35 63h21l6 4l-2 4l-5-2H35z" fill={WOOD} depth={2} />
    </>
  );
}

function OrdinarySword(): VNode {
  return (
    <>
      <Limb d="M48 68v15" fill={WOOD} width={5} />
      <Part d="M48 3l8 12l-1 50H41l-1-50z" fill={STEEL} depth={0} shine="M44 17v16">
        <Shade d="M48 3h9v62h-9z" />
      </Part>
      <Part d="M32 60q16 4 32 0v8q-16 3-32 0z" fill={IRON} depth={2} shine="M35 64l6 .5" />
      <Part d={oval(48, 86, 5)} fill={IRON} depth={2} />
    </>
  );
}

function LegendarySword(): VNode {
  return (
    <>
      <Limb d="M48 68v15" fill={WINE} width={5} />
      <Part d="M48-1l10 16l-3 30l4 5l-5 14H42l-5-14l4-5l-3-30z" fill={WHITE} depth={0}>
        <Shade d="M48-1h12v66H48z" />
        <Flat d="M48 14l3 6l-1 40h-4l-1-40z" fill={FROST} />
      </Part>
      <BothSides>
        <Part d="M48 61q-13 2-21-9q-1 12 7 14l1 4h13z" fill={GOLD} depth={2} />
      </BothSides>
      <Part d="M48 56l7 8l-7 8l-7-8z" fill={RED} depth={2} shine="M45 63l2-2" />
      <Part d="M48 81l6 5l-6 8l-6-8z" fill={GOLD} depth={2} />
    </>
  );
}

function RustyAxe(): VNode {
  return (
    <>
      <Limb d="M48 19q-3 20 0 36v30" fill={TAN} width={5} />
      <Part d="M42 22h10q9 0 15-9q5 6 6 13l-6 3l6 3q0 10-6 17q-3-12-15-13H42z" fill={STONE}>
        <Patch d="M52 20l12-3l-2 9l-5 1l1 6l4 4l-2 6l-8-5z" fill={WOOD} />
      </Part>
      <Limb d="M42 23l10 13M52 23L42 36" fill={BONE} width={1.6} />
      <Line d="M45 50l3 3l-1 6" />
    </>
  );
}

function OrdinaryAxe(): VNode {
  return (
    <>
      <Limb d="M48 11v77" fill={WOOD} width={5.5} />
      <Part d="M52 19q11 0 16-10q16 20-2 42q-1-16-14-18z" fill={STONE}>
        <Flat d="M67 5q16 2 12 44l-16 4q10-24 1-40z" fill={STEEL} />
      </Part>
      <Part d="M42 17h12v18H42v-4l-8-5l8-5z" fill={IRON} depth={2} shine="M45 21v5" />
      <Line d="M45 64l6 2M45 69l6 2M45 80l6 2" />
    </>
  );
}

function LegendaryAxe(): VNode {
  return (
    <>
      <Limb d="M48 18v68" fill={WINE} width={5.5} />
      <BothSides>
        <Part d="M46 22Q34 22 33 6Q10 27 33 51q1-15 13-16z" fill={WHITE} depth={2}>
          <Flat d="M47 18L33 15q0 7-6 13q6 7 6 14l14-3z" fill={GOLD} />
        </Part>
      </BothSides>
      <Part d="M48 2l5 16v23H43V18z" fill={GOLD} depth={2} />
      <Part d="M48 20l7 8l-7 8l-7-8z" fill={BLUE} depth={2} shine="M45 27l2-2" />
      <Flat d="M44 57h8v4h-8zM48 83l6 4l-6 8l-6-8z" fill={GOLD} />
    </>
  );
}

function RustySpear(): VNode {
  return (
    <>
      <Limb d="M48 32q3 14 0 26v32" fill={TAN} width={4} />
      <Part d="M50 7l4 10l-3 3l5 2l1 5l-6 8h-6l-5-9l4-3l-2-4z" fill={STONE} depth={2}>
        <Patch d="M40 24l8 1l3 4l7-2v9H40z" fill={WOOD} />
      </Part>
      <Flat d="M44 34h9v8l5 8l-4 1l-4-8h-5z" fill={BONE} />
      <Line d="M45 39l8-2" />
    </>
  );
}

function OrdinarySpear(): VNode {
  return (
    <>
      <Limb d="M48 32v61" fill={WOOD} width={4.5} />
      <Part d="M44 35h8l5 13l-6-3l-3 5l-3-5l-6 3z" fill={RED} depth={2} />
      <Part
        d="M48-1q9 13 10 23l-7 10h-6l-7-10Q39 12 48-1z"
        fill={STEEL}
        depth={0}
        shine="M45 12l-2 8"
      >
        <Shade d="M48-1h12v34H48z" />
      </Part>
      <Flat d="M43 31h10v5H43z" fill={IRON} />
    </>
  );
}

function LegendarySpear(): VNode {
  return (
    <>
      <Part d="M50 40q10-1 18 8l-7 1l4 10q-7-9-15-11z" fill={RED} depth={2} />
      <Limb d="M48 34v56" fill={BLUE} width={4.5} />
      <BothSides>
        <Part d="M48 40Q28 37 30 14q5 13 18 13z" fill={GOLD} depth={2} />
      </BothSides>
      <Part d="M48-4l10 21l-6 13h-8l-6-13z" fill={WHITE} depth={0}>
        <Shade d="M48-4h12v36H48z" />
        <Flat d="M48 10l3 8l-3 12l-3-12z" fill={FROST} />
      </Part>
      <Part d={oval(48, 33, 5)} fill={RED} depth={2} shine="M46 32l1-1" />
      <Flat d="M44 56h8v4h-8zM44 87h8l-4 11z" fill={GOLD} />
    </>
  );
}

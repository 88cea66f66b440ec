import type { VNode } from 'preact';
import type { Item } from '../../../../src/games/rogue/items';
import { Flat, Limb, Line, Part, Patch, Shade } from '../Drawing';
import { BONE, GOLD, INK, RED, SKIN, TAN, TEAL, WHITE, WINE, WOOD } from '../palette';
import { oval } from '../paths';
import { HeldWeapon } from '../weapons';

export function Duelist({ item }: { item: Item | null }): VNode {
  return (
    <>
      <Part d="M43 43Q26 48 7 43q2 9 8 12l-3 5q12 9 30 4z" fill={WINE} depth={4} />
      <Limb d="M44 68L31 81M51 68l11 4l1 10" fill={BONE} width={6.5} />
      <Part d="M28 74l9 7l-6 4l3 4H21q0-5 4-9z" fill={WOOD} depth={2} />
      <Part d="M57 75l12-1l-2 9q7 1 8 6H59z" fill={WOOD} depth={2} />
      <Limb d="M54 50l9 8l11-1" fill={WHITE} width={5.5} />
      <Limb d="M42 50l-10 7l7 6" fill={WHITE} width={5.5} />
      <Part d="M40 44h17q2 10-2 19l4 8l-10-1l-12 2l4-9q-3-10-1-19z" fill={TEAL} shine="M43 52v5">
        <Flat d="M37 62l21-1v5l-21 1z" fill={RED} />
        <Patch d={oval(51, 55, 1) + oval(50.5, 59, 1)} fill={GOLD} />
      </Part>
      <Part d={oval(39, 63, 3.6)} fill={TAN} depth={1.5} />
      <Flat d="M46 44h9l-1 6l-3 3l-4-3z" fill={WHITE} />
      <Part d="M38 26q-7 8-12 15q6 5 15 0l8-12z" fill={WOOD} depth={2} />
      <Part d="M38 26h23q3 18-9 20q-14-1-14-20z" fill={SKIN} depth={2}>
        <Shade d="M36 24h28v4l-28 5z" />
      </Part>
      <Patch
        d={
          oval(48, 34, 1.4, 2) +
          oval(57, 33, 1.3, 2) +
          'M53 38q-4 3-10-1q3 6 10 3q6 2 10-4q-5 4-10 2z'
        }
        fill={INK}
      />
      <Line d="M45 31l5 .5M55 30.5l4-1.5" />
      <Flat d="M51 43h4l-1.5 6z" fill={WOOD} />
      <Part d="M37 24l1-10q9-7 19-2l3 10z" fill={TEAL}>
        <Flat d="M35 20l26-3v7l-26 2z" fill={GOLD} />
      </Part>
      <Part d="M23 25q14 0 24-3t23-6q-1 9-22 12q-18 4-25-3z" fill={TEAL} depth={2} />
      <Part d="M43 21Q41 3 24 4Q13 6 9 19l7-4l1 5l6-5l2 5l5-3z" fill={WHITE} depth={2} />
      <Line d="M42 21Q33 7 20 10" width={1} />
      <Flat d={oval(42, 21, 2.5)} fill={RED} />
      <Flat d="M67 53l6 1v7l-6 2z" fill={TAN} />
      <HeldWeapon item={item} x={75} y={58} />
      <Part d={oval(75, 58, 4.4)} fill={TAN} depth={1.5} />
    </>
  );
}

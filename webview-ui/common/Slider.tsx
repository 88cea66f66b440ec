import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { focusBoard } from './focus';

interface Props {
  label: string;
  valueText: string;
  min: number;
  max: number;
  value: number;
  onChange: (value: number) => void;
}

/** After a drag it hands the focus to the board, so that the next key plays. */
export function Slider({ label, valueText, min, max, value, onChange }: Props): VNode {
  // The host's answers lag a drag, and would pull the handle back.
  const [dragged, setDragged] = useState<number>();
  const release = (): void => {
    setDragged(undefined);
    setTimeout(focusBoard);
  };
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={valueText}
      min={min}
      max={max}
      value={dragged ?? value}
      onPointerDown={() => setDragged(value)}
      onPointerUp={release}
      onPointerCancel={release}
      onInput={({ currentTarget: { valueAsNumber } }) => {
        setDragged((before) => (before === undefined ? undefined : valueAsNumber));
        onChange(valueAsNumber);
      }}
    />
  );
}

// Form controls, on the browser's own inputs.

import { useId } from 'preact/hooks';
import './fields.css';

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** Each value with its text. */
export type Choices<Value> = readonly (readonly [Value, string])[];

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly choices: Choices<Value>;
}

interface SegmentsProps<Value> extends ChoiceProps<Value> {
  /** For choices that speak for themselves. */
  readonly isLabelUnseen?: boolean;
}

/** One of a few, all in view. */
export function Segments<Value>(props: SegmentsProps<Value>) {
  const { label, isLabelUnseen, value, choices, onChange } = props;
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class={isLabelUnseen ? 'unseen' : ''}>{label}</legend>
      {choices.map(([choice, text]) => (
        <label key={text}>
          <input
            type="radio"
            class="covering-radio"
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

/** One of many, in a menu. */
export function Select<Value>({ label, value, choices, onChange }: ChoiceProps<Value>) {
  const id = useId();
  const choose = (index: number) => choices[index] && onChange(choices[index][0]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}>
        {choices.map(([choice, text]) => (
          <option key={text} selected={choice === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>) {
  return (
    <label class="field">
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

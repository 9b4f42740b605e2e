import type { Ref } from 'preact';
import { useId } from 'preact/hooks';
import * as v from 'valibot';
import type { Result } from '../../core/result.ts';
import { check } from '../../core/schema.ts';
import { nameSchema } from '../../rooms/requests.ts';
import { keep, recall } from '../saving/preferences.ts';
import '../parts/fields.css';

const NAME_KEY = 'tilewright-name';

export function lastName(): string {
  return recall('localStorage', NAME_KEY, v.string()) ?? '';
}

/** Checks a name as the server will, and remembers a good one for the next room. */
export function takeName(typed: string): Result<string> {
  const name = check(nameSchema, typed, 'bad-request');
  if (name.ok) keep('localStorage', NAME_KEY, name.value);
  return name;
}

interface NameFieldProps {
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly inputRef?: Ref<HTMLInputElement>;
}

export function NameField({ value, onChange, inputRef }: NameFieldProps) {
  const id = useId();
  return (
    <div class="typed-field">
      <label for={id}>Your name</label>
      <input
        id={id}
        ref={inputRef}
        type="text"
        autocomplete="nickname"
        autocapitalize="words"
        spellcheck={false}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

interface WordInputProps {
  readonly label: string;
  readonly hint: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** A phone's keyboard would otherwise turn an unusual word into a usual one. */
export const UNCORRECTED = {
  autocomplete: 'off',
  autocapitalize: 'none',
  autocorrect: 'off',
  spellcheck: false,
} as const;

export function WordInput({ label, hint, value, onChange }: WordInputProps) {
  return (
    <input
      type="text"
      class="word-input"
      {...UNCORRECTED}
      aria-label={label}
      placeholder={hint}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}

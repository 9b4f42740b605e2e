import type { Ref } from 'preact';

interface TextBoxProps {
  readonly label: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly boxRef?: Ref<HTMLTextAreaElement>;
}

/** For text that is pasted whole, and that no keyboard should correct. */
export function TextBox({ label, text, onChange, boxRef }: TextBoxProps) {
  return (
    <label class="text-box">
      {label}
      <textarea
        ref={boxRef}
        rows={5}
        value={text}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

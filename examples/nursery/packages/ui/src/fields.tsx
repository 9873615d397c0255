import { boundControl } from '@ouispec/bindings/react';
import type { ReactNode } from 'react';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface Option<Value> {
  value: Value;
  label: string;
}

/** Every field shows `value` and hands `onChange` the new one. */
export const holdsValue = { callbacks: ['onChange'], valueFrom: { arg: 0 }, controlled: 'value', titleProps: ['label'] };

function Field({ label, children }: { label: string; children: ReactNode }) {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface TextFieldProps extends FieldProps<string> {
  type?: 'text' | 'search' | 'email' | 'date';
  placeholder?: string;
  maxLength?: number;
}

export const TextField = boundControl(
  ({ label, onChange, ...rest }: TextFieldProps) => (
    <Field label={label}>
      <input onChange={(event) => onChange(event.target.value)} {...rest} />
    </Field>
  ),
  'TextField',
  { ...holdsValue, kind: 'text', schemaProps: { maxLength: 'maxLength', inputType: 'type' } },
);

interface NumberFieldProps extends FieldProps<number> {
  min?: number;
  max?: number;
  step?: number;
  unit?: string;
}

export const NumberField = boundControl(
  ({ label, onChange, unit, ...rest }: NumberFieldProps) => (
    <Field label={label}>
      <input type="number" onChange={(event) => onChange(event.target.valueAsNumber)} {...rest} /> {unit}
    </Field>
  ),
  'NumberField',
  { ...holdsValue, kind: 'number', schemaProps: { min: 'min', max: 'max', step: 'step', unit: 'unit' } },
);

interface SelectProps<Value> extends FieldProps<Value> {
  options: readonly Option<Value>[];
}

export const Select = boundControl(
  <Value extends string>({ label, value, options, onChange }: SelectProps<Value>) => (
    <Field label={label}>
      <select value={value} onChange={(event) => onChange(options[event.target.selectedIndex].value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </Field>
  ),
  'Select',
  { ...holdsValue, kind: 'choice', options: { prop: 'options', value: 'value', title: 'label' } },
);

export const Switch = boundControl(
  ({ label, value, onChange }: FieldProps<boolean>) => (
    <Field label={label}>
      <input type="checkbox" role="switch" checked={value} onChange={(event) => onChange(event.target.checked)} />
    </Field>
  ),
  'Switch',
  { ...holdsValue, kind: 'toggle' },
);

export const Rating = boundControl(
  ({ label, value, onChange, outOf = 5 }: FieldProps<number> & { outOf?: number }) => (
    <Field label={label}>
      <input type="range" min={1} max={outOf} value={value} onChange={(event) => onChange(event.target.valueAsNumber)} />
    </Field>
  ),
  'Rating',
  { ...holdsValue, kind: 'x-rating', schemaProps: { max: 'outOf' }, defaults: { max: 5 } },
);

interface FilePickerProps {
  label: string;
  accept: readonly string[];
  fileName?: string;
  onPick: (file: File) => void;
}

export const FilePicker = boundControl(
  ({ label, accept, fileName, onPick }: FilePickerProps) => (
    <Field label={label}>
      <input type="file" accept={accept.join()} onChange={({ target }) => target.files?.[0] && onPick(target.files[0])} />
      {fileName}
    </Field>
  ),
  'FilePicker',
  { ...holdsValue, kind: 'file', callbacks: ['onPick'], controlled: 'fileName', schemaProps: { accept: 'accept' } },
);

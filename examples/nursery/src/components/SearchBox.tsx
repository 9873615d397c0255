import { type Binding, TextField } from '@nursery/ui';

interface SearchBoxProps {
  of: string;
  value: string;
  onChange: (value: string) => void;
  agent: Binding;
}

// It passes `agent` on, so each use is an action of its own.
export function SearchBox({ of, ...rest }: SearchBoxProps) {
  return <TextField type="search" label={`Search ${of}`} maxLength={80} {...rest} />;
}

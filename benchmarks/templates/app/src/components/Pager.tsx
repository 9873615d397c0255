import { NumberField, Select, Stack } from '@nursery/ui';
import type { Paging } from '@/lib/types';

const PAGE_SIZES = ['25', '50', '100'].map((size) => ({ value: size, label: `${size} a page` }));

interface PagerProps {
  paging: Paging;
  total: number;
  onChange: (paging: Paging) => void;
}

export function Pager({ paging, total, onChange }: PagerProps) {
  const pages = Math.max(1, Math.ceil(total / paging.size));
  return (
    <Stack row>
      <NumberField
        label="Page"
        min={1}
        max={pages}
        step={1}
        value={paging.page}
        onChange={(page) => onChange({ ...paging, page })}
        agent={{ id: 'pager.page', description: 'Shows another page of the list', effect: 'view' }}
      />
      <span className="self-center text-sm text-slate-500">of {pages}</span>
      <Select
        label="Page size"
        options={PAGE_SIZES}
        value={String(paging.size)}
        onChange={(size) => onChange({ page: 1, size: Number(size) })}
        agent={{ id: 'pager.size', description: 'How many rows a page holds', effect: 'view' }}
      />
    </Stack>
  );
}

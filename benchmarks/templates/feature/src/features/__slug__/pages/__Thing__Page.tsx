import { Facts, PageHeader, Stack, Tabs } from '@nursery/ui';
import { useState } from 'react';
import { Link, useParams } from 'react-router';
import { Notice, Skeleton } from '@/components';
import { formatDate, formatMoney } from '@/lib/format';
import { __Thing__Badge, use__Thing__, __sectionNames__ } from '..';

const TABS = [
  { value: 'summary', label: 'Summary' },
__tabOptions__
];

export function __Thing__Page() {
  const { id } = useParams<{ id: string }>();
  const [tab, setTab] = useState('summary');
  const { data: record, error } = use__Thing__(id!);

  if (error) return <Notice tone="error">This __words__ could not be loaded: {error.message}</Notice>;
  if (!record) return <Skeleton lines={10} />;

  return (
    <Stack>
      <Link to="/__area__/__slug__" className="text-sm text-slate-500 hover:underline">
        Back to the list
      </Link>
      <div className="flex items-center gap-3">
        <PageHeader title="__Title__" subtitle="One __words__ and its settings." />
        <__Thing__Badge status={record.status} />
      </div>
      <Tabs
        label="Section"
        tabs={TABS}
        value={tab}
        onChange={setTab}
        agent={{ id: '__slug__.section', description: 'Shows one part of the __words__', effect: 'view' }}
      />
      {tab === 'summary' && (
        <Facts
          title="Summary"
          items={[
            { label: 'Owner', value: record.owner?.name ?? 'Nobody' },
            { label: 'Amount', value: formatMoney(record.amount) },
            { label: 'Updated', value: formatDate(record.updatedAt) },
          ]}
          agent={{ id: '__slug__.summary', description: 'Who owns it and what it is worth' }}
        />
      )}
__tabPanels__
    </Stack>
  );
}

import { Button, Card, Menu, PageHeader, Stack } from '@nursery/ui';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { deletePlant, listPlants } from '@/api/client';
import type { Plant, Season } from '@/api/types';
import { useResource } from '@/api/useResource';
import { ConfirmDialog, SearchBox, SeasonPicker } from '@/components';
import { AddPlantDialog } from './AddPlantDialog';

const EXPORT_FORMATS = [
  { format: 'csv', label: 'Spreadsheet' },
  { format: 'pdf', label: 'Price list' },
];

export function PlantsPage() {
  const navigate = useNavigate();
  const [season, setSeason] = useState<Season>('spring');
  const [search, setSearch] = useState('');
  const [adding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<Plant | null>(null);
  const { data: plants, reload } = useResource(() => listPlants(season), [season]);
  const shown = plants?.filter((plant) => plant.name.toLowerCase().includes(search.toLowerCase()));

  async function remove() {
    await deletePlant(removing!.id);
    setRemoving(null);
    await reload();
  }

  return (
    <Stack>
      <PageHeader title="Plants" subtitle="The catalogue: find, add, delete and export plants." />
      <Stack row>
        <SeasonPicker value={season} onChange={setSeason} />
        <SearchBox
          of="plants"
          value={search}
          onChange={setSearch}
          agent={{ id: 'plants.search', description: 'Filters the plants by name', effect: 'view' }}
        />
        <Button onClick={() => setAdding(true)} agent={{ id: 'plants.add', description: 'Starts a new plant' }}>
          Add a plant
        </Button>
        <Menu
          label="Export"
          items={EXPORT_FORMATS.map(({ format, label }) => ({
            label,
            onSelect: () => window.open(`/api/plants?season=${season}&format=${format}`),
            agent: {
              id: `plants.export-${format}`,
              description: `Downloads the season's plants as a .${format} file`,
              effect: 'file',
            },
          }))}
        />
      </Stack>

      {shown?.map((plant) => (
        <Card
          key={plant.id}
          title={plant.name}
          onOpen={() => navigate(`/plants/${plant.id}`)}
          onRemove={() => setRemoving(plant)}
          agent={{
            item: { key: plant.id, title: plant.name },
            open: {
              id: 'plants.open',
              description: "Shows a plant's price, care and photo",
              effect: { kind: 'navigate', to: '/plants/:plantId' },
            },
            remove: {
              id: 'plants.remove',
              description: 'Asks whether to delete a plant',
              effect: { kind: 'open', container: 'plants.delete.dialog' },
            },
          }}
        >
          {plant.inStock} in stock at €{plant.price}
        </Card>
      ))}

      <AddPlantDialog open={adding} onClose={() => setAdding(false)} onAdded={reload} />
      <ConfirmDialog
        title="Delete this plant?"
        confirmLabel="Delete plant"
        open={!!removing}
        onConfirm={remove}
        onCancel={() => setRemoving(null)}
        agent={{
          cancel: { id: 'plants.delete.dialog', description: 'Keeps the plant' },
          confirm: {
            id: 'plants.delete.confirm',
            description: 'Deletes the plant and its stock history for good',
            effect: { kind: 'mutate', operation: 'deletePlant' },
            destructive: true,
          },
        }}
      >
        {removing?.name} and its stock history cannot be brought back.
      </ConfirmDialog>
    </Stack>
  );
}

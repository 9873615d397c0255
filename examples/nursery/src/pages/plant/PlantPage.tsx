import { Button, FilePicker, NumberField, PageHeader, Stack, Tabs } from '@nursery/ui';
import { useState } from 'react';
import { useParams } from 'react-router';
import { getPlant, updatePlant, uploadPlantPhoto } from '@/api/client';
import { useResource } from '@/api/useResource';
import { CareFields } from './CareFields';

const SECTIONS = [
  { value: 'sale', label: 'Sale' },
  { value: 'care', label: 'Care' },
  { value: 'photo', label: 'Photo' },
];

export function PlantPage() {
  const { plantId } = useParams();
  const [section, setSection] = useState('sale');
  const { data: plant, setData: setPlant, reload } = useResource(() => getPlant(plantId!), [plantId]);
  if (!plant) return <p>Loading…</p>;

  return (
    <Stack>
      <PageHeader title="Plant" subtitle="One plant's price, care and photo." />
      <h2>{plant.name}</h2>
      <Tabs
        label="Section"
        tabs={SECTIONS}
        value={section}
        onChange={setSection}
        agent={{ id: 'plant.section', description: 'Shows one part of the plant', effect: 'view' }}
      />
      {section === 'sale' && (
        <NumberField
          label="Price"
          unit="EUR"
          min={0}
          step={0.5}
          value={plant.price}
          onChange={(price) => setPlant({ ...plant, price })}
          agent={{ id: 'plant.price', description: 'The price of one pot', effect: 'edit' }}
        />
      )}
      {section === 'care' && <CareFields plant={plant} onChange={setPlant} />}
      {section === 'photo' && (
        <FilePicker
          label="Photo"
          accept={['image/jpeg', 'image/png']}
          fileName={plant.photoName}
          onPick={(photo) => uploadPlantPhoto(plant.id, photo).then(reload)}
          agent={{
            id: 'plant.photo',
            description: 'Replaces the photo shown in the shop, at once',
            effect: { kind: 'mutate', operation: 'uploadPlantPhoto' },
          }}
        />
      )}
      <Button
        tone="primary"
        onClick={() => updatePlant(plant)}
        agent={{
          id: 'plant.save',
          description: 'Stores the changes to price and care',
          effect: { kind: 'mutate', operation: 'updatePlant' },
        }}
      >
        Save plant
      </Button>
    </Stack>
  );
}

import Level__next__ from './Level__next__';

export default function Level__level__({ label = 'Expand', trail = '' }: { label?: string; trail?: string }) {
  return (
    <div className="flex" data-trail={trail}>
      <Level__next__ label={label} trail={`${trail}/left`} />
      <Level__next__ label={label} trail={`${trail}/right`} />
    </div>
  );
}

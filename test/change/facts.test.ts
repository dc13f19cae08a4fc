import { describe, expect, test } from 'vitest';
import { factsOf } from '../../server/change/facts.ts';
import { pairDeclarations } from '../../server/change/pairing.ts';
import { inClass, parser } from '../support/check.ts';

/** The facts about `m`, each as its values with spaces between them. */
function facts(before, after, kind = 'method') {
  const [old, current] = [before, after].map((members) => parser.file(inClass(members)));
  const pair = [...pairDeclarations(old, current).byAfter.values()].find(
    (p) => p.after.name === 'm' && p.after.kind === kind,
  );
  return factsOf(parser)(pair).map((fact) => Object.values(fact).filter(Boolean).join(' '));
}

describe('null results', () => {
  const NULLABLE = 'List<X> m() { if (none) return null; return xs; }';

  test.each([
    ['List<X> m() { return xs; }', ['nullGone']],
    ['List<X> m() { if (none) return List.of(); return xs; }', ['nullGone list']],
    ['List<X> m() { return none ? null : xs; }', []],
    ['List<X> m() { return find(); }', []],
    ['List<X> m() { run(() -> { return null; }); return xs; }', ['nullGone']],
  ])('%s', (after, expected) => expect(facts(NULLABLE, after)).toEqual(expected));

  test('to and from Optional', () => {
    const nullable = 'X m() { if (none) return null; return x; }';
    const optional =
      'Optional<X> m() { if (none) return Optional.empty(); return Optional.of(x); }';
    expect(facts(nullable, optional)).toEqual(['nullGone Optional']);
    expect(facts(optional, nullable)).toEqual(['nullCome Optional']);
  });
});

describe('guards', () => {
  const GUARD = 'if (size < 0) throw new IllegalArgumentException();';
  const method = (body) => `void m(int size) { ${body} use(size); }`;

  test.each([
    ['', ['guardGone IllegalArgumentException']],
    [
      GUARD.replace('Argument', 'State'),
      ['guardGone IllegalArgumentException IllegalStateException'],
    ],
    [GUARD.replace('<', '<='), ['guardChanged IllegalArgumentException']],
    [`try { ${GUARD} } catch (RuntimeException e) {}`, ['guardGone IllegalArgumentException']],
    ['Preconditions.checkArgument(size >= 0);', []],
    ['Sizes.validate(size);', []],
    ['buffer = new Buffer(size);', []],
    ['pool.reserve(size);', []],
    ['pool.reserve(other);', ['guardGone IllegalArgumentException']],
    ['size = Math.max(size, 0);', ['guardGone IllegalArgumentException']],
  ])('becomes "%s"', (body, expected) => {
    expect(facts(method(GUARD), method(body))).toEqual(expected);
  });

  test('one moved into another constructor is not gone', () => {
    const delegating = `class m { m(int size) { this(size, 0); } m(int size, int n) { ${GUARD} } }`;
    const before = `class m { m(int size) { ${GUARD} } }`;
    const gone = delegating.replace(GUARD, '');
    expect(facts(before, delegating, 'constructor')).toEqual([]);
    expect(facts(before, gone, 'constructor')).toEqual(['guardGone IllegalArgumentException']);
  });

  test('one moved into a helper or requireNonNull is not gone', () => {
    expect(facts(method(GUARD), `${method('vet(size);')} void vet(int size) { ${GUARD} }`)).toEqual(
      [],
    );
    const before = 'void m(X x) { if (x == null) throw new NullPointerException(); }';
    expect(facts(before, 'void m(X x) { Objects.requireNonNull(x); }')).toEqual([]);
  });

  test('one in a body that moved to another class is not gone', () => {
    const before = 'void m() { if (closed) throw new IllegalStateException(); flush(); }';
    expect(facts(before, 'void m() { channel.drain(); }')).toEqual([]);
  });

  test('a new one is put into words', () => {
    expect(facts(method(''), method(GUARD))).toEqual([
      'guardCome IllegalArgumentException size is negative',
    ]);
  });
});

test.each([
  ['void m(@Nullable X x) {}', 'void m(@NonNull X x) {}', 'nonNull nullable nonNull x'],
  ['X m() { return x; }', '@Nullable X m() { return x; }', 'nullable nullable'],
  ['void m() { open(8080); }', 'void m() { open(443); }', 'default 8080 443'],
  ['void m() { if (n > 10) trim(); }', 'void m() { if (n > 20) trim(); }', 'limit 10 20'],
  [
    'long m() { return d.toMillis(); }',
    'long m() { return d.toNanos(); }',
    'timeUnit milliseconds nanoseconds',
  ],
  ['void m(X[] xs) {}', 'void m(List<X> xs) {}', 'collection array list xs'],
])('%s becomes %s', (before, after, expected) => {
  expect(facts(before, after)).toEqual([expected]);
});

/** The entry points of the package, each with the Cargo profile that suits it. */
export const ENTRIES = {
  index: 'release',
  methods: 'release',
  text: 'small',
  solve: 'release',
  grid: 'small',
};

<script>
  let current = $state.raw();
  export const show = (next) => {
    current = next;
  };
</script>

{#if current}<sudoku-grid {...current}></sudoku-grid>{/if}

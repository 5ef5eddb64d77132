<script lang="ts">
  type Props = { label: string; accept?: string; onfile: (file: File) => void };
  let { label, accept, onfile }: Props = $props();

  function chosen(input: HTMLInputElement) {
    const file = input.files?.[0];
    input.value = ""; // So that the same file can be chosen again.
    if (file) onfile(file);
  }
</script>

<label class="button">
  {label}
  <input class="unseen" type="file" {accept} onchange={(event) => chosen(event.currentTarget)} />
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid #fff;
  }
</style>

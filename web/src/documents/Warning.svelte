<!-- A note from the server on a set's cards. Like the text that it is about, it is in English. -->
<script lang="ts">
  import { say } from "../language/sentence";
  import Marked from "../ui/Marked.svelte";

  let { warning }: { warning: string } = $props();
</script>

<Marked sentence={say("upload-warning", { warning })}>
  {#snippet english(text: string)}<span lang="en">{text}</span>{/snippet}
</Marked>

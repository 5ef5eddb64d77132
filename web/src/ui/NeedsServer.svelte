<!-- What the web edition leaves out, and how to get it. -->
<script lang="ts">
  import { say } from "../language/sentence";
  import Marked from "./Marked.svelte";
</script>

<Marked sentence={say("site-needs-server")} hosting="manual/hosting" />

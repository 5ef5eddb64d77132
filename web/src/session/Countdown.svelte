<script lang="ts">
  import { t } from "../language/messages.svelte";
  import { getSession } from "./session.svelte";
  import { secondsUntil } from "./time";

  let { deadline, label }: { deadline: number; label?: string } = $props();
  const session = getSession();
  const left = $derived(secondsUntil(session, deadline));
  const UNITS = [
    [86400, "session-days"],
    [3600, "session-hours"],
    [60, "session-minutes"],
  ] as const;
  const unit = $derived(UNITS.find(([seconds]) => left > 2 * seconds));
</script>

<span role="timer" aria-label={label ?? t("session-time-left")} class={{ bad: left < 10 }}>
  {unit ? t(unit[1], { count: Math.round(left / unit[0]) }) : left}
</span>

<style>
  span {
    display: inline-block;
    flex: none;
    min-width: 2em;
    padding-inline: 0.3em;
    border: 2px solid;
    border-radius: 1em;
    font-weight: 700;
    line-height: 1.6;
    text-align: center;
    white-space: nowrap;
  }
</style>

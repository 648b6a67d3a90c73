<!-- Stands beside words that say what is being worked on. -->
<script lang="ts">
  import LoaderCircle from '@lucide/svelte/icons/loader-circle';
</script>

<span><LoaderCircle size={13} strokeWidth={2.6} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    vertical-align: -2px;
    animation: turn 1.2s steps(12) infinite;
  }
  @media (prefers-reduced-motion: reduce) {
    span {
      animation: none;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>

<!-- Says what is being waited for. It only fades and slides, which go on even while the page's script is busy. -->
<script lang="ts">
  const { label }: { label: string } = $props();
</script>

<div class="floating" role="progressbar" aria-label={label}>
  <p class="clipped">{label}</p>
  <span></span>
</div>

<style>
  div {
    position: fixed;
    top: 40%;
    left: 50%;
    z-index: 50;
    width: 280px;
    padding: 14px 18px 17px;
    overflow: hidden;
    text-align: center;
    pointer-events: none;
    translate: -50%;
    animation: appear 0.4s;
  }
  span {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 30%;
    height: 3px;
    background: var(--accent);
    animation: slide 1.2s linear infinite;
  }
  @keyframes appear {
    0%,
    70% {
      opacity: 0;
    }
  }
  @keyframes slide {
    from {
      transform: translateX(-100%);
    }
    to {
      transform: translateX(340%);
    }
  }
</style>

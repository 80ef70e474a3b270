<!-- @component Shows a raised X-card to the seated, under the header. -->
<script lang="ts"></script>

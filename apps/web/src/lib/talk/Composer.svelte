<!-- @component The chat box, under the log. -->
<script lang="ts"></script>

<!-- @component The cast, for the seated and for spectators. -->
<script lang="ts"></script>

<!-- @component Spectators' reactions, under the stage. -->
<script lang="ts"></script>

<!-- @component Starts a practice duel from the home page. -->
<script lang="ts"></script>

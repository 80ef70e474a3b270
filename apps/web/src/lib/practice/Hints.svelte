<!-- @component Teaches the rules in a practice duel, at the top of "your move". -->
<script lang="ts"></script>

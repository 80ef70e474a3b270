<!-- @component What this person may do now. -->
<script lang="ts"></script>

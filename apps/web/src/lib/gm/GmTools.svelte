<!-- @component The GM's tools, under the cast. -->
<script lang="ts"></script>

declare module 'core-js/es';
declare module 'container-query-polyfill';

const HILLS = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" preserveAspectRatio="none">
<path d="M0 0h100v100H0z" fill="#bfe0fb"/><circle cx="69" cy="29" r="15" fill="#ffc04d"/>
<path d="M0 62 30 24l26 36 14-12 30 26v26H0z" fill="#7d9cbd"/><path d="m30 24 10 14-7-2-4 6-4-6-6 2z" fill="#fff"/>
<path d="M0 72q28-18 56 0t44-4v32H0z" fill="#6fb585"/><path d="M0 92q46-24 100-4v12H0z" fill="#3f8a62"/></svg>`;

/** Stands in for the toy's own picture until there is a photo. */
export const SAMPLE_PICTURE = `data:image/svg+xml,${encodeURIComponent(HILLS)}`;

import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { CURSOR, RENAMED, repository, UGLY } from '../support/project.ts';
import { lacks } from '../support/tools.ts';

const executablePath = spawnSync('sh', ['-c', 'command -v chromium']).stdout.toString().trim();

const HOSTILE = `TODO </pre><script>document.title='ran'</script><img src=x onerror="document.title='ran'"> \`<b>\` &lt;`;

test.skipIf(lacks('chromium'))(
  'the report shows, filters and obeys nothing',
  { timeout: 120_000 },
  async () => {
    const project = repository({ 'Cursor.java': `package ui;\n${CURSOR}` });
    const changes = {
      'Cursor.java': `package ui;\n${RENAMED}`,
      '"><img src=x>.java': `package core;\n// ${HOSTILE}\n${UGLY}`,
    };
    project.commit(changes, '<img src=x>');
    project.write({ 'report.html': project.run(['scan', '--history', '--format=html']).stdout });

    const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const happened = [];
    page.on('request', (request) => happened.push(request.url()));
    page.on('console', (message) => happened.push(message.text()));
    await page.goto(project.uri('report.html'));
    const texts = (selector) => page.locator(selector).allTextContents();

    expect(await page.title()).toBe('Candor report');
    expect(await page.locator('main img, main script, main b').count()).toBe(0);
    expect((await texts('pre'))[0]).toBe(`// ${HOSTILE}`);
    expect(await texts('tbody tr > *')).toEqual(['core', '1', '1', '2', '']);
    expect((await texts('[data-rule="debt/unmarked"] .hot')).join()).toMatch(/ugly|workaround/);
    expect(await texts('del')).toEqual(['void move(int dx) {}\n', 'dx']);
    expect(await texts('ins')).toEqual(['void move(int cols) {}\n', 'cols']);

    const shown = () => page.locator('article:visible').count();
    expect(await shown()).toBe(3);
    await page.selectOption('[name=package]', 'core');
    expect(await shown()).toBe(2);
    await page.fill('[name=text]', 'UGLY');
    expect(await shown()).toBe(1);
    await page.selectOption('[name=rule]', 'debt/marked');
    expect(await shown()).toBe(0);

    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const light = await background();
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await background()).not.toBe(light);
    expect(happened).toEqual([project.uri('report.html')]);
  },
);

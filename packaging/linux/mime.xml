<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sheetapp-character+json">
    <comment>Sheetapp character</comment>
    <sub-class-of type="application/json"/>
    <icon name="sheetapp"/>
    <glob pattern="*.sheet.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-sheetapp-campaign+json">
    <comment>Sheetapp campaign</comment>
    <sub-class-of type="application/json"/>
    <icon name="sheetapp"/>
    <glob pattern="*.campaign.json" weight="60"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.sheetapp.Sheetapp</id>
  <!-- AppStream requires this. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Sheetapp</name>
  <summary>Build, play and print tabletop characters</summary>
  <description>
    <p>
      Sheetapp is a character sheet that knows the rules of five tabletop games: The Masters,
      Tested on Elementals, Plasmic Spellcasting, Plasticine and Platemail.
    </p>
    <ul>
      <li>Build a character step by step, with running totals</li>
      <li>See the exact odds of a roll, then use the app's dice or your own</li>
      <li>Run a campaign's scenes and roster</li>
      <li>Print sheets and cards</li>
    </ul>
    <p>Sheetapp is unofficial. The games belong to their authors.</p>
  </description>
  <launchable type="desktop-id">sheetapp.desktop</launchable>
  <provides>
    <binary>sheetapp</binary>
    <mediatype>application/x-sheetapp-character+json</mediatype>
    <mediatype>application/x-sheetapp-campaign+json</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>

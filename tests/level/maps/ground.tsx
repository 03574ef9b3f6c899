<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="ground.png" width="128" height="16"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="water"/>
 <tile id="2" type="fence"/>
 <tile id="3" type="fold"/>
 <tile id="4" type="path"/>
 <tile id="5" type="flowers"/>
 <tile id="6" type="hedge"/>
 <tile id="7" type="rock"/>
</tileset>

#include "import/update.h"

#include "import/import.h"
#include "import/matching.h"
#include "model/merge.h"
#include "narrate/field_changes.h"
#include "scenario/model_json.h"

#include <QJsonDocument>

namespace parma {
namespace {

Sheet recordedImport(const QString& record) {
    JsonContext context = JsonContext::forSagaFile();
    Sheet sheet;
    fromJson(Node{QJsonDocument::fromJson(record.toUtf8()).object(), context}, sheet);
    return sheet;
}

/// With no record and no stat block, anything may be hers. Only the figures that every import
/// states are taken to have come from one, so that a 0 among them is not taken for silence.
Sheet presumedImport(const Sheet& old, const Sheet& fresh) {
    Sheet base;
    for (const auto score :
         {&Sheet::intelligence, &Sheet::perception, &Sheet::presence, &Sheet::strength,
          &Sheet::stamina, &Sheet::dexterity, &Sheet::quickness, &Sheet::size, &Sheet::soak})
        base.*score = old.*score;
    if (fresh.arts != ByArt())
        base.arts = old.arts;
    for (const qsizetype twin : twinsOf(fresh.weapons, old.weapons, Kinship::Strangers))
        if (twin >= 0) {
            const Weapon& weapon = old.weapons[twin];
            base.weapons << Weapon{.name = weapon.name,
                                   .initiative = weapon.initiative,
                                   .attack = weapon.attack,
                                   .defence = weapon.defence,
                                   .damage = weapon.damage};
        }
    // A spell's damage is more often hers than the import's, so hers stands.
    for (const auto list : {&Sheet::spells, &Sheet::powers, &Sheet::items}) {
        const Twins twins = twinsOf(old.*list, fresh.*list, Kinship::Strangers);
        for (qsizetype index = 0; index < twins.size(); ++index)
            if (const Spell& hers = (old.*list)[index]; hers.damage && twins[index] >= 0)
                base.*list << Spell{.name = hers.name,
                                    .arts = hers.arts,
                                    .level = hers.level,
                                    .damage = (fresh.*list)[twins[index]].damage};
    }
    return base;
}

/// Her text as an earlier release read it. What is blank on her sheet was more likely never read
/// than taken away by hand, so it is left for the import to bring.
template <class Owner>
void blankTheUnread(Owner& reread, const Owner& hers) {
    const Owner blank;
    forEachField(FieldsOf<Owner>(), [&]<class Value>(const FieldRow<Owner, Value>& field) {
        if (!std::is_same_v<Value, int> && hers.*field.member == blank.*field.member)
            reread.*field.member = blank.*field.member;
    });
}

Sheet asFirstRead(Sheet reread, const Sheet& hers) {
    blankTheUnread(reread, hers);
    const Twins twins = twinsOf(reread.weapons, hers.weapons);
    for (qsizetype index = 0; index < twins.size(); ++index)
        if (twins[index] >= 0)
            blankTheUnread(reread.weapons[index], hers.weapons[twins[index]]);
    return reread;
}

/// A sheet from a scenario, or from a saga of format 1 or 2, has at most its text to go by.
Sheet previousImport(const Sheet& old, const Sheet& fresh) {
    try {
        if (!old.lastImport.isEmpty())
            return recordedImport(old.lastImport);
        for (const Character& each : importText(old.source).characters)
            if (each.sheet.name == old.name && each.sheet.source.trimmed() == old.source.trimmed())
                return asFirstRead(each.sheet, old);
    } catch (const InputError&) {
        // It has no text, or only Foundry's, which holds no figures.
    }
    return presumedImport(old, fresh);
}

} // namespace

Sheet asImported(Sheet sheet) {
    Sheet figures = sheet;
    figures.source = figures.notes = figures.lastImport = {};
    JsonContext context = JsonContext::forSagaFile();
    sheet.lastImport = jsonText(toJson(figures, context));
    return sheet;
}

Sheet withWritingsOf(const Sheet& old, Sheet sheet) {
    if (old.notes.contains(sheet.notes))
        sheet.notes = old.notes;
    else if (!sheet.notes.contains(old.notes))
        sheet.notes = excerpt(old.notes + "\n\n" + sheet.notes, 0, limits::sourceLength);
    if (sheet.source.isEmpty())
        sheet.source = old.source;
    return sheet;
}

Sheet broughtUpToDate(const Sheet& old, const Sheet& fresh) {
    const Sheet base = previousImport(old, fresh);
    Sheet sheet = Merge(Winner::Other)(base, old, fresh);
    // An import with none of these is more likely cut short than saying that all are gone.
    const auto keepIfUnstated = [&](auto... lists) {
        ((sheet.*lists = (fresh.*lists).isEmpty() ? old.*lists : sheet.*lists), ...);
    };
    keepIfUnstated(&Sheet::spells, &Sheet::powers, &Sheet::items, &Sheet::weapons);
    sheet.side = fresh.side;
    sheet.source = fresh.source;
    sheet.notes = fresh.notes;
    sheet.lastImport = fresh.lastImport;
    return withWritingsOf(old, sheet);
}

UpdatePreview previewOfUpdate(const Sheet& old, const Sheet& fresh) {
    const Sheet updated = broughtUpToDate(old, fresh);
    FieldChanges changes;
    changes.add({}, old, updated);
    FieldChanges hers;
    hers.add({}, fresh, updated);
    UpdatePreview preview{changes.sentences()};
    for (const FieldChange& change : hers.list())
        preview.kept << (change.removal ? change.sentence() : change.where);
    return preview;
}

} // namespace parma

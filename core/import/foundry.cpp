#include "import/foundry.h"

#include "import/foundry_combat.h"
#include "import/foundry_spells.h"
#include "import/foundry_text.h"
#include "import/spell_notation.h"
#include "model/text.h"

namespace parma {
namespace {

class ActorReader {
    Q_DECLARE_TR_FUNCTIONS(parma::ActorReader)

public:
    ActorReader(const QJsonObject& actor, Imported& imported)
        : m_actor(actor, imported), m_system(m_actor.system) {}

    void read();

private:
    /// `stored` after the active effects on `key`.
    double affected(const QString& key, const QJsonValue& stored) const {
        return m_actor.effects.applied(key, flagIn(stored) ? 1 : numberIn(stored));
    }
    void expectNumber(const QJsonValue& value, const QString& what);
    void readKind(const QString& type);
    void readMagus();
    void readRealm();
    void readCharacteristics();
    void readAbilities();
    void readTraits();
    void readEffectsOfVirtues();
    void readFatigueTrack();
    int fatigueLost() const;
    QList<Injury> wounds() const;
    void warnOfChanges(const QStringList& prefixes) const;
    void warnOfTheUnread() const;

    FoundryActor m_actor;
    const QJsonObject m_system;
    Sheet m_sheet;
};

void ActorReader::expectNumber(const QJsonValue& value, const QString& what) {
    if (!statedNumber(value))
        m_actor.imported.warn(0, phrase(tr("%1 has no number, and is taken as 0."), what));
}

void ActorReader::readKind(const QString& type) {
    if (type.startsWith("magus")) {
        readMagus();
    } else if (type == "entity" || type.isEmpty() || flagIn(m_system["features"]["might"])) {
        m_sheet.might = m_actor.figure(affected("might.value", m_system["might"]), tr("Might"), 0);
        if (type == "entity")
            expectNumber(m_system["might"], tr("Might"));
        if (m_sheet.might > 0 || type == "entity") {
            m_sheet.kind = Kind::Creature;
            readRealm();
        }
    }
}

void ActorReader::readMagus() {

    const QStringList deficiencies = m_actor.virtuesCalled("Deficient");
    m_sheet.kind = Kind::Magus;
    for (const Art art : allArts) {
        const QString group = isTechnique(art) ? "techniques" : "forms";
        const QString key = abbreviation(art).toLower();
        const QString path = "arts." + group + '.' + key;
        m_sheet.arts[art] = m_actor.figure(m_actor.trained(m_system["arts"][group][key], path, 1) +
                                               m_actor.effects.applied(path + ".bonus"),
                                           fullName(art));
        if (m_actor.effects.applied(path + ".deficient") != 0 ||
            !deficiencies.filter(fullName(art), Qt::CaseInsensitive).isEmpty())
            m_sheet.deficient << art;
    }
    if (m_sheet.deficient.size() < deficiencies.size())
        m_actor.warn(tr("A Deficient Art is among the Flaws, and the file does not say which."));

    m_sheet.tremere = wordIn(m_system["house"]).startsWith("tre", Qt::CaseInsensitive);
    m_sheet.castingBonus = m_actor.figure(m_actor.effects.applied("bonuses.arts.spellcasting"),
                                          tr("The casting bonus"));
}

void ActorReader::readRealm() {
    // In the order of the number that older files have.
    const QList<std::pair<QString, Realm>> realms{{"magic", Realm::Magic},
                                                  {"faeric", Realm::Faerie},
                                                  {"divine", Realm::Divine},
                                                  {"infernal", Realm::Infernal}};
    const double number = affected("realmAlignment", m_system["realmAlignment"]);
    QList<Realm> aligned;
    for (int index = 1; const auto& [key, realm] : realms) {
        if (affected("realms." + key + ".aligned", m_system["realms"][key]["aligned"]) != 0 ||
            number == index || wordIn(m_system["might"]["realm"]) == key)
            aligned << realm;
        ++index;
    }
    if (aligned.isEmpty())
        m_actor.guesses << tr(
            "The file names no realm, so no aura helps or hinders this character.");
    else
        m_sheet.realm = aligned.last();
    if (aligned.size() > 1)
        m_actor.warn(tr("The file names several realms, and only one is kept."));
}

void ActorReader::readCharacteristics() {
    const QJsonValue stored = m_system["characteristics"];
    const bool beast = m_actor.document["type"] == "beast" || m_system["subtype"] == "beast";
    const bool cunning = beast && !flagIn(m_system["intelligent"]) &&
                         (m_system.contains("intelligent") || m_actor.characteristic("int") == 0);
    m_sheet.intelligence = m_actor.characteristic(cunning ? "cun" : "int");
    m_sheet.nature = beast ? Nature::Animal : Nature::Human;
    if (beast && !cunning)
        m_sheet.wits = Wits::Intelligent;
    if (cunning) {
        m_actor.guesses << tr("Cunning stands in for Intelligence.");
        m_sheet.side = Side::Foe;
    }
    expectNumber(stored[cunning ? "cun" : "int"], tr("Intelligence"));
    expectNumber(stored["sta"], tr("Stamina"));
    for (const auto& [key, member] : {std::pair{"sta", &Sheet::stamina},
                                      {"per", &Sheet::perception},
                                      {"pre", &Sheet::presence},
                                      {"com", &Sheet::communication},
                                      {"str", &Sheet::strength},
                                      {"dex", &Sheet::dexterity},
                                      {"qik", &Sheet::quickness}})
        m_sheet.*member = m_actor.characteristic(key);
    m_sheet.size =
        m_actor.figure(affected("vitals.siz.value", m_system["vitals"]["siz"]), tr("Size"));
}

void ActorReader::readAbilities() {
    for (const auto& [key, member] : {std::pair{"penetration", &Sheet::penetration},
                                      {"concentration", &Sheet::concentration},
                                      {"finesse", &Sheet::finesse},
                                      {"magicTheory", &Sheet::magicTheory},
                                      {"leadership", &Sheet::leadership}})
        m_sheet.*member = m_actor.figure(m_actor.ability(key).score, tr("An Ability"), 0);
    m_sheet.parma = m_actor.figure(m_actor.ability("parma").score, tr("Parma"), 0, limits::parma);
    const QString speciality = m_actor.ability("parma").speciality;
    m_sheet.parmaSpeciality = formNamedIn(speciality);
    if (m_sheet.parmaSpeciality)
        m_actor.guesses << phrase(
            tr("The Parma’s speciality in %1 counts only where resistance goes by the book."),
            fullName(*m_sheet.parmaSpeciality));
    else if (!speciality.isEmpty())
        m_actor.warn(phrase(tr("The Parma’s speciality, %1, is no Form, and is left out."),
                            quoted(speciality)));
    if (m_sheet.kind == Kind::Magus && m_sheet.parma == 0)
        m_actor.imported.warn(
            0, phrase(tr("%1 has no Parma Magica score, and so no shells."), m_sheet.name));
}

void ActorReader::readTraits() {
    for (const QJsonObject& item : m_actor.itemsOf({"virtue", "flaw"}))
        if (const QString name = m_actor.nameOf(item); !name.isEmpty())
            m_sheet.virtues << name;
    m_sheet.virtues.removeDuplicates();
    // The rules know these by the book's names, whatever the language of the file.
    static const QHash<QString, QString> booksNames{{"ride", "Ride"},
                                                    {"artesLib", "Artes Liberales"},
                                                    {"philosophy", "Philosophiae"},
                                                    {"enigma", "Enigmatic Wisdom"}};
    for (const QJsonObject& item : m_actor.itemsOf({"ability"})) {
        const FoundryAbility ability = m_actor.abilityIn(item);
        m_actor.imported.keepAbility(
            m_sheet, booksNames.value(ability.key, m_actor.nameOf(item).remove('*').trimmed()),
            ability.score, 0);
    }
}

/// The rules go by a Virtue's English name, which the file may not have.
void ActorReader::readEffectsOfVirtues() {
    const auto ensure = [&](const QString& name, const QString& written) {
        if (written != name)
            m_sheet.virtues.removeIf(
                [&](const QString& each) { return each.startsWith(name, Qt::CaseInsensitive); });
        if (m_sheet.virtues.filter(name, Qt::CaseInsensitive).isEmpty())
            m_sheet.virtues << written;
    };
    const auto penalties = [&](const QString& key, const std::map<QString, double>& usual) {
        QList<double> found;
        for (const auto& [stance, penalty] : usual)
            found << m_actor.effects.applied("stances." + key + '.' + stance, penalty);
        return found;
    };

    const QList<double> voice =
        penalties("voice", {{"firm", 0}, {"loud", 1}, {"quiet", -5}, {"silent", -10}});
    if (voice == QList<double>{0, 1, 0, -5} || voice == QList<double>{0, 1, 0, 0})
        ensure("Quiet Magic", voice.last() == 0 ? "Quiet Magic (x2)" : "Quiet Magic");
    else
        warnOfChanges({"stances.voice"});
    if (penalties("gestures",
                  {{"bold", 0}, {"exaggerated", 1}, {"motionless", -5}, {"subtle", -2}}) ==
        QList<double>{0, 1, 0, 0})
        ensure("Subtle Magic", "Subtle Magic");
    else
        warnOfChanges({"stances.gestures"});
    for (const auto& [key, realm] :
         {std::pair{"faeric", "Faerie"}, {"divine", "Divine"}, {"infernal", "Infernal"}})
        if (const QString flaw = QString("Susceptibility to %1 Power").arg(realm);
            affected(QString("realms.%1.susceptible").arg(key),
                     m_system["realms"][key]["susceptible"]) != 0)
            ensure(flaw, flaw);
    warnOfChanges({"realms.magic.susceptible"});
}

void ActorReader::readFatigueTrack() {
    QList<int> penalties;
    for (const auto& [key, usual] : {std::pair{QString("fresh"), 0},
                                     {"winded", 0},
                                     {"weary", -1},
                                     {"tired", -3},
                                     {"dazed", -5}}) {
        const QJsonValue level = m_system["fatigue"][key];
        const QString path = "fatigue." + key;
        const double amount = m_actor.effects.applied(
            path + ".amount", statedNumber(level["amount"]).value_or(key == "fresh" ? 0 : 1));
        const double penalty =
            m_actor.effects.applied(path + ".number",
                                    statedNumber(level["number"]).value_or(usual)) +
            m_actor.effects.applied("bonuses.traits.fatigue");
        const int room = limits::trackLength - 1 - static_cast<int>(penalties.size());
        penalties << QList<int>(m_actor.figure(amount, tr("A count of Fatigue levels"), 0, room),
                                m_actor.figure(std::min(0.0, penalty), tr("A Fatigue penalty")));
    }
    m_sheet.tireless = penalties.isEmpty() || m_system["features"]["fatigue"] == false;
    if (m_sheet.tireless)
        m_actor.guesses << tr("The file gives no Fatigue levels, so this character never tires.");

    if (!penalties.isEmpty())
        m_sheet.fatigueTrack = {penalties};
}

int ActorReader::fatigueLost() const {
    // The oldest files tick each level.
    int ticked = 0;
    for (const char* key : {"winded", "weary", "tired", "dazed", "unconscious"})
        ticked += flagIn(m_system["fatigue"][key]["level"]) ? 1 : 0;
    return m_sheet.tireless
               ? 0
               : m_actor.figure(statedNumber(m_system["fatigueCurrent"]).value_or(ticked),
                                tr("Fatigue"), 0, m_sheet.fatigueTrack.length());
}

QList<Injury> ActorReader::wounds() const {
    constexpr int mostOfAGrade = 100;
    const QStringList gravities{"light", "medium", "heavy", "incap", "dead"};
    QList<Injury> wounds;
    for (const QJsonObject& item : m_actor.itemsOf({"wound"})) {
        const QJsonObject system = systemOf(item);
        if (const qsizetype grade = gravities.indexOf(system["gravity"].toString()); grade >= 0)
            wounds << Injury{static_cast<Grade>(grade),
                             m_actor.figure(numberIn(system["bonus"]), tr("A recovery bonus"))};
        else if (system["gravity"] != "healthy")
            m_actor.warn(phrase(tr("The wound %1 has no known grade, and is left out."),
                                quoted(item["name"].toString())));
    }
    // Older files count them.
    if (wounds.isEmpty())
        for (const Grade grade : allGrades)
            wounds << QList<Injury>(
                m_actor.figure(
                    numberIn(m_system["wounds"][gravities[static_cast<int>(grade)]]["number"]),
                    tr("A count of wounds"), 0, mostOfAGrade),
                Injury{grade});
    return wounds;
}

void ActorReader::warnOfChanges(const QStringList& prefixes) const {
    for (const QString& name : m_actor.effects.namesChanging(prefixes))
        m_actor.warn(
            phrase(tr("%1 changes a figure that the sheet has no place for. Apply it by hand."),
                   quoted(name)));
}

void ActorReader::warnOfTheUnread() const {
    warnOfChanges({"penalties.wounds", "bonuses.traits.wounds", "bonuses.resistance",
                   "bonuses.magicResistance", "bonuses.arts.magicResistance",
                   "bonuses.arts.penetration", "bonuses.arts.spont", "bonuses.arts.spellFatigue",
                   "bonuses.rolls", "combat."});
    static const QStringList read{
        "ability", "spell", "power",     "might",       "weapon",
        "armor",   "item",  "magicItem", "enchantment", "wound",
        "virtue",  "flaw",  "quality",   "inferiority", "personalityTrait"};
    static const QStringList peaceful{"reputation", "personality",    "diaryEntry",
                                      "book",       "laboratoryText", "abilityFamiliar"};
    for (const QJsonObject& item : m_actor.itemsOf({}))
        if (const QString type = item["type"].toString();
            !read.contains(type) && !peaceful.contains(type))
            m_actor.warn(phrase(tr("%1, of the type %2, is left out."),
                                quoted(item["name"].toString()), quoted(type)));

    if (numberIn(m_system["familiar"]["cordFam"]["gold"]) > 0)
        m_actor.warn(tr("The golden cord is left out. Take off its botch dice by hand."));
    if (const double points = numberIn(m_system["might"]["points"]);
        points > 0 && points < m_sheet.might)
        m_actor.warn(tr("The Might points already spent are left out."));
}

void ActorReader::read() {
    m_sheet.name = m_actor.nameOf(m_actor.document);
    if (m_sheet.name.isEmpty()) {
        m_sheet.name = tr("Unnamed");
        m_actor.warn(tr("The character has no name."));
    }
    const QString type = m_system["subtype"].toString(wordIn(m_system["charType"]));
    readKind(type);
    readCharacteristics();
    readAbilities();
    readTraits();
    readEffectsOfVirtues();
    // The file gives a grog the usual points, and Foundry takes them away as it loads him.
    if (type != "grog") {
        m_sheet.confidence =
            m_actor.figure(numberIn(m_system["con"]["points"]), tr("Confidence"), 0);
        m_sheet.confidenceScore = m_actor.figure(affected("con.score", m_system["con"]["score"]),
                                                 tr("The Confidence Score"), 0);
    }
    const QJsonValue warping = m_system["warping"];
    m_sheet.warpingScore = m_actor.figure(
        std::max(scoreFor(numberIn(warping["points"]), 5), numberIn(warping["score"])),
        tr("The Warping Score"), 0);
    readFatigueTrack();
    readFoundryCombat(m_actor, m_sheet);
    readFoundryMagic(m_actor, m_sheet);
    m_sheet.source = foundrySource(m_actor);
    warnOfTheUnread();

    m_actor.imported.addCharacter(m_sheet, {.guesses = m_actor.guesses});
    Character& character = m_actor.imported.characters.last();
    character.wounds = wounds();
    Imported::requireRoom(m_sheet, tr("wounds"), character.wounds.size());
    character.fatigue = fatigueLost();
    // Foundry counts every point since the first.
    character.warping =
        m_actor.figure(std::max(0.0, numberIn(warping["points"]) -
                                         2.5 * m_sheet.warpingScore * (m_sheet.warpingScore + 1)),
                       tr("Warping"), 0);
}

} // namespace

void readFoundry(const QJsonArray& documents, Imported& imported) {
    for (const QJsonValue value : documents) {
        const QJsonObject document = value.toObject();
        if (document["type"] == "spell") {
            readLoneFoundrySpell(document, imported);
        } else if (systemOf(document).contains("characteristics")) {
            ActorReader(document, imported).read();
            imported.edition = Edition::Fifth;
        } else {
            imported.warn(0, phrase(tr("%1 is neither an arm5e character nor a spell."),
                                    quoted(document["name"].toString())));
        }
    }
}

} // namespace parma

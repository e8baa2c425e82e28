import bots.models.smalltalk
import django.core.validators
import django.db.models.deletion
import django.utils.timezone
import knowledge.models.versioned
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('knowledge', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Duty',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('lease_token', models.UUIDField(editable=False, null=True)),
                ('lease_until', models.DateTimeField(editable=False, null=True)),
                ('name', models.CharField(max_length=40, unique=True)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='TelegramBot',
            fields=[
                ('lease_token', models.UUIDField(editable=False, null=True)),
                ('lease_until', models.DateTimeField(editable=False, null=True)),
                ('bot', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='telegram', serialize=False, to='knowledge.bot')),
                ('telegram_id', models.BigIntegerField(unique=True)),
                ('username', models.CharField(max_length=64)),
                ('encrypted_token', models.TextField(editable=False)),
                ('webhook_url', models.TextField(blank=True, help_text='Empty when the bot polls.')),
                ('reads_all_group_messages', models.BooleanField(default=False)),
                ('revoked', models.BooleanField(default=False, help_text='Telegram refuses the token.')),
                ('error', models.TextField(blank=True, help_text='Why updates are not arriving.')),
                ('pacing', knowledge.models.versioned.OrderedJSONField(default=dict, editable=False)),
            ],
            options={
                'verbose_name': 'Telegram connection',
            },
        ),
        migrations.CreateModel(
            name='Alert',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=100, unique=True)),
                ('text', models.TextField()),
                ('told', models.BooleanField(default=False)),
                ('since', models.DateTimeField(default=django.utils.timezone.now)),
                ('bot', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='alerts', to='knowledge.bot')),
            ],
        ),
        migrations.CreateModel(
            name='ApiToken',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100)),
                ('role', models.CharField(choices=[('admin', 'Admin'), ('editor', 'Editor'), ('reviewer', 'Reviewer')], max_length=20)),
                ('digest', models.CharField(editable=False, max_length=64, unique=True)),
                ('revoked', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(auto_now_add=True)),
                ('bot', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='api_tokens', to='knowledge.bot')),
            ],
            options={
                'verbose_name': 'API token',
            },
        ),
        migrations.CreateModel(
            name='Conversation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('lease_token', models.UUIDField(editable=False, null=True)),
                ('lease_until', models.DateTimeField(editable=False, null=True)),
                ('chat', models.CharField(max_length=200)),
                ('topic', models.BigIntegerField(default=0)),
                ('private', models.BooleanField(default=True)),
                ('unreachable', models.BooleanField(default=False, help_text='The person has blocked the bot.')),
                ('state', knowledge.models.versioned.OrderedJSONField(default=dict, editable=False)),
                ('last_turn_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('menu_role', models.CharField(default='guest', editable=False, max_length=20)),
                ('shown_until', models.PositiveIntegerField(default=0, editable=False)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='conversations', to='knowledge.bot')),
            ],
        ),
        migrations.CreateModel(
            name='ConversationScore',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('until', models.DateTimeField(help_text='The time of the last turn that was scored.')),
                ('overall', models.FloatField(null=True)),
                ('appropriateness', models.FloatField(null=True)),
                ('coherence', models.FloatField(null=True)),
                ('fluency', models.FloatField(null=True)),
                ('consistency', models.FloatField(null=True)),
                ('weakest_turn', models.PositiveIntegerField(null=True)),
                ('conversation', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='score', to='bots.conversation')),
            ],
        ),
        migrations.CreateModel(
            name='InboxItem',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('message', knowledge.models.versioned.OrderedJSONField()),
                ('not_before', models.DateTimeField(blank=True, db_index=True, null=True)),
                ('key', models.CharField(blank=True, help_text='Names a timer.', max_length=200)),
                ('attempts', models.PositiveSmallIntegerField(default=0)),
                ('outside_id', models.BigIntegerField(blank=True, help_text="The channel's id for it.", null=True)),
                ('at', models.DateTimeField(blank=True, help_text='A time to use as now.', null=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('conversation', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='inbox', to='bots.conversation')),
            ],
        ),
        migrations.CreateModel(
            name='Job',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('lease_token', models.UUIDField(editable=False, null=True)),
                ('lease_until', models.DateTimeField(editable=False, null=True)),
                ('name', models.CharField(max_length=60)),
                ('arguments', knowledge.models.versioned.OrderedJSONField(default=dict)),
                ('queue', models.CharField(default='heavy', max_length=20)),
                ('then', knowledge.models.versioned.OrderedJSONField(help_text='The event that carries the result. Empty for none.')),
                ('attempts', models.PositiveSmallIntegerField(default=0)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('conversation', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='jobs', to='bots.conversation')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Person',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('channel', models.CharField(choices=[('telegram', 'Telegram'), ('web', 'Web chat'), ('api', 'API'), ('terminal', 'Terminal'), ('xmpp', 'XMPP')], max_length=20)),
                ('outside_id', models.CharField(max_length=200)),
                ('name', models.TextField(blank=True)),
                ('was_in_team', models.BooleanField(default=False, editable=False)),
                ('forgotten_at', models.DateTimeField(db_index=True, editable=False, null=True)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='people', to='knowledge.bot')),
            ],
            options={
                'verbose_name_plural': 'people',
            },
        ),
        migrations.CreateModel(
            name='Membership',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('owner', 'Owner'), ('staff', 'Staff'), ('admin', 'Admin'), ('editor', 'Editor'), ('reviewer', 'Reviewer')], max_length=20)),
                ('as_guest', models.BooleanField(default=False, editable=False, verbose_name='trying the bot as a guest')),
                ('bot', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='memberships', to='knowledge.bot')),
                ('user', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL)),
                ('person', models.OneToOneField(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, to='bots.person')),
            ],
        ),
        migrations.CreateModel(
            name='Invite',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('digest', models.CharField(editable=False, max_length=64, unique=True)),
                ('role', models.CharField(choices=[('owner', 'Owner'), ('staff', 'Staff'), ('admin', 'Admin'), ('editor', 'Editor'), ('reviewer', 'Reviewer')], max_length=20)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('expires_at', models.DateTimeField()),
                ('used_at', models.DateTimeField(blank=True, null=True)),
                ('bot', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='invites', to='knowledge.bot')),
                ('invited_by', models.ForeignKey(blank=True, help_text='Empty if it came from the command line or the console.', null=True, on_delete=django.db.models.deletion.CASCADE, related_name='invites_given', to='bots.person')),
            ],
        ),
        migrations.AddField(
            model_name='conversation',
            name='person',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='conversations', to='bots.person'),
        ),
        migrations.CreateModel(
            name='Rating',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('first_turn', models.PositiveIntegerField()),
                ('last_turn', models.PositiveIntegerField()),
                ('stars', models.PositiveSmallIntegerField(help_text='From 1 to 5.')),
                ('at', models.DateTimeField()),
                ('conversation', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ratings', to='bots.conversation')),
            ],
        ),
        migrations.CreateModel(
            name='Record',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(help_text='As the operator that saved it names it.', max_length=120)),
                ('fields', knowledge.models.versioned.OrderedJSONField(default=dict)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('bot', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='records', to='knowledge.bot')),
                ('person', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='records', to='bots.person')),
            ],
        ),
        migrations.CreateModel(
            name='Relay',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn_number', models.PositiveIntegerField()),
                ('corrects', models.PositiveIntegerField(blank=True, help_text="The guest's turn whose answer a reply would correct.", null=True)),
                ('conversation', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='relays', to='bots.conversation')),
                ('guest', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='relayed_in', to='bots.conversation')),
            ],
        ),
        migrations.CreateModel(
            name='ReviewItem',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('turn_number', models.PositiveIntegerField()),
                ('cause', models.CharField(max_length=20)),
                ('text', models.TextField()),
                ('source', models.TextField(blank=True)),
                ('note', models.TextField(blank=True, help_text='What the guest added to a flag.')),
                ('status', models.CharField(choices=[('open', 'Open'), ('taught', 'Taught'), ('ignored', 'Ignored')], default='open', max_length=10)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='review_items', to='knowledge.bot')),
                ('conversation', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='review_items', to='bots.conversation')),
            ],
        ),
        migrations.CreateModel(
            name='StoredFile',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('name', models.TextField()),
                ('content', models.BinaryField()),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('bot', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='files', to='knowledge.bot')),
            ],
        ),
        migrations.CreateModel(
            name='TelegramUpdate',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('telegram_id', models.BigIntegerField()),
                ('update_id', models.BigIntegerField()),
                ('album', models.CharField(blank=True, max_length=64)),
                ('edited_text', models.TextField(blank=True)),
                ('created_at', models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ('person', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='updates', to='bots.person')),
            ],
        ),
        migrations.CreateModel(
            name='Turn',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('at', models.DateTimeField()),
                ('text', models.TextField(blank=True, help_text='What was typed, or the label that was tapped.')),
                ('reply_text', models.TextField(blank=True)),
                ('pushed', models.BooleanField(default=False, help_text='An event caused it, not a message.')),
                ('from_guest', models.BooleanField(default=False, help_text='A guest typed, spoke or tapped it.')),
                ('sensitive', models.BooleanField(default=False, help_text='It holds health facts, and stays out of digests and saved tests.')),
                ('outcome', models.CharField(max_length=20)),
                ('engine', models.CharField(max_length=40)),
                ('source', models.TextField(blank=True)),
                ('version', models.PositiveIntegerField()),
                ('milliseconds', models.FloatField(default=0)),
                ('seed', models.BigIntegerField(default=0)),
                ('stored_message', knowledge.models.versioned.OrderedJSONField(default=dict)),
                ('stored_reply', knowledge.models.versioned.OrderedJSONField(default=dict)),
                ('stored_reason', knowledge.models.versioned.OrderedJSONField(null=True)),
                ('state_before', knowledge.models.versioned.OrderedJSONField(default=dict)),
                ('trace', knowledge.models.versioned.OrderedJSONField(default=dict)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='turns', to='knowledge.bot')),
                ('conversation', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='turns', to='bots.conversation')),
            ],
        ),
        migrations.CreateModel(
            name='OutboxItem',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('chat', models.CharField(max_length=200)),
                ('method', models.CharField(max_length=40)),
                ('payload', knowledge.models.versioned.OrderedJSONField()),
                ('pushed', models.BooleanField(default=False, help_text='Waits behind direct replies.')),
                ('status', models.CharField(choices=[('pending', 'Pending'), ('sending', 'Sending'), ('unknown', 'Fate unknown'), ('sent', 'Sent'), ('failed', 'Failed')], default='pending', max_length=10)),
                ('attempts', models.PositiveSmallIntegerField(default=0)),
                ('unknown_fates', models.PositiveSmallIntegerField(default=0)),
                ('not_before', models.DateTimeField(default=django.utils.timezone.now)),
                ('outside_id', models.BigIntegerField(blank=True, null=True)),
                ('error', models.TextField(blank=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('sent_at', models.DateTimeField(blank=True, null=True)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='outbox', to='knowledge.bot')),
                ('turn', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='outbox', to='bots.turn')),
            ],
        ),
        migrations.CreateModel(
            name='Booking',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('reference', models.CharField(max_length=20)),
                ('status', models.CharField(choices=[('requested', 'Requested'), ('confirmed', 'Confirmed'), ('declined', 'Declined'), ('expired', 'Expired'), ('cancelled', 'Cancelled'), ('replaced', 'Replaced')], max_length=12)),
                ('day', models.DateField(help_text='The day whose opening hours it falls in.')),
                ('starts_at', models.DateTimeField()),
                ('ends_at', models.DateTimeField()),
                ('party_size', models.PositiveIntegerField()),
                ('name', models.TextField()),
                ('phone', models.TextField(blank=True)),
                ('requests', models.TextField(blank=True)),
                ('allergies', models.TextField(blank=True, help_text='Only if the guest agreed to pass them on.')),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('expires_at', models.DateTimeField(blank=True, help_text='When a request lapses.', null=True)),
                ('replaces', models.CharField(blank=True, help_text='The booking that it changes.', max_length=20)),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='bookings', to='knowledge.bot')),
                ('conversation', models.ForeignKey(blank=True, help_text="The guest's chat. Empty for a booking that the staff took.", null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='bookings', to='bots.conversation')),
            ],
            options={
                'ordering': ['starts_at', 'id'],
                'indexes': [models.Index(fields=['bot', 'ends_at'], name='bots_bookin_bot_id_431b45_idx')],
                'constraints': [models.UniqueConstraint(fields=('bot', 'reference'), name='one_reference')],
            },
        ),
        migrations.CreateModel(
            name='Generator',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('model', models.CharField(help_text="A transformers chat model, or the server's name for one.", max_length=200)),
                ('address', models.CharField(blank=True, help_text='An OpenAI-compatible server, up to and with /v1. Empty runs the model here.', max_length=500, validators=[bots.models.smalltalk._plain_address])),
                ('encrypted_key', models.TextField(blank=True, editable=False)),
                ('seconds', models.FloatField(default=10, validators=[django.core.validators.MinValueValidator(0.1), django.core.validators.MaxValueValidator(60)], verbose_name='deadline in seconds')),
                ('bot', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='generators', to='knowledge.bot')),
            ],
            options={
                'verbose_name': 'generative model',
                'constraints': [models.UniqueConstraint(fields=('bot', 'model'), name='one_generator')],
            },
        ),
        migrations.CreateModel(
            name='HandOver',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('stage', models.CharField(choices=[('waiting', 'Waiting for a person'), ('claimed', 'Talking to a person'), ('inbox', 'Waiting for a reply'), ('closed', 'Closed')], max_length=10)),
                ('question', models.TextField(blank=True, help_text='What the guest asked the bot just before.')),
                ('lines', knowledge.models.versioned.OrderedJSONField(default=list, help_text='The latest messages of guest and team.')),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('asked_at', models.DateTimeField(default=django.utils.timezone.now, help_text='When the guest last wrote.')),
                ('bot', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='hand_overs', to='knowledge.bot')),
                ('conversation', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='hand_overs', to='bots.conversation')),
                ('claimed_by', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, to='bots.membership')),
            ],
            options={
                'verbose_name': 'hand-over',
                'indexes': [models.Index(fields=['bot', 'stage'], name='bots_handov_bot_id_5115bc_idx')],
                'constraints': [models.UniqueConstraint(condition=models.Q(('stage', 'closed'), _negated=True), fields=('conversation',), name='one_open_hand_over')],
            },
        ),
        migrations.AddConstraint(
            model_name='person',
            constraint=models.UniqueConstraint(fields=('bot', 'channel', 'outside_id'), name='one_person'),
        ),
        migrations.AddConstraint(
            model_name='membership',
            constraint=models.UniqueConstraint(fields=('bot', 'user'), name='one_role_for_a_user'),
        ),
        migrations.AddConstraint(
            model_name='membership',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('person', None), ('user__isnull', False)), models.Q(('person__isnull', False), ('user', None)), _connector='OR'), name='a_person_or_a_user'),
        ),
        migrations.AddIndex(
            model_name='conversation',
            index=models.Index(fields=['bot', 'chat'], name='conversations_by_chat'),
        ),
        migrations.AddConstraint(
            model_name='conversation',
            constraint=models.UniqueConstraint(fields=('person', 'chat', 'topic'), name='one_conversation'),
        ),
        migrations.AddConstraint(
            model_name='relay',
            constraint=models.UniqueConstraint(fields=('conversation', 'turn_number'), name='one_relay'),
        ),
        migrations.AddIndex(
            model_name='reviewitem',
            index=models.Index(fields=['bot', 'status'], name='bots_review_bot_id_3a87e9_idx'),
        ),
        migrations.AddConstraint(
            model_name='telegramupdate',
            constraint=models.UniqueConstraint(fields=('telegram_id', 'update_id'), name='one_update'),
        ),
        migrations.AddIndex(
            model_name='turn',
            index=models.Index(fields=['bot', 'at', 'from_guest', 'outcome', 'engine', 'conversation', 'id'], name='turns_by_time'),
        ),
        migrations.AddIndex(
            model_name='turn',
            index=models.Index(condition=models.Q(('source', 'failed')), fields=['bot', 'at'], name='failed_turns'),
        ),
        migrations.AddConstraint(
            model_name='turn',
            constraint=models.UniqueConstraint(fields=('conversation', 'number'), name='one_turn_number'),
        ),
        migrations.AddIndex(
            model_name='outboxitem',
            index=models.Index(fields=['status', 'bot'], name='bots_outbox_status_0b2701_idx'),
        ),
        migrations.AddIndex(
            model_name='outboxitem',
            index=models.Index(condition=models.Q(('outside_id__isnull', False)), fields=['bot', 'chat', 'outside_id'], name='outbox_by_outside_id'),
        ),
    ]
